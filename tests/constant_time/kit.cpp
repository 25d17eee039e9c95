// Polynomials, policies and bytes, with every scalar and element a secret.
#include "pairex.hpp"
#include "tests/constant_time/checks.hpp"

namespace pairex::test {
namespace {

TEST_CASE("Transforms and long polynomials reveal nothing", "[operations]") {
  for_each_checked_curve([](AnyCurve curve) {
    if (curve.name() != "bls12-381" && curve.name() != "bn254")
      return;  // with large domains, and without
    const ScalarCalls& calls = scalars_of(curve);
    const AnyScalar s = secret_scalar(curve);
    const auto list = [&](std::size_t size) { return calls.powers(s, size); };
    check_secret("pow", [&] { return calls.pow(s, s); });
    check_secret("sqrt", [&] { return calls.sqrt(s * s).value(); });
    check_secret("inner_product", [&] { return calls.inner_product(list(2), list(2)); });
    check_secrets("multiply", [&] { return calls.multiply_polynomials(list(50), list(50)); });
    check_secrets("long division", [&] { return calls.divide_polynomials(list(5), list(3))[1]; });
    check_secrets("Newton's division",
                  [&] { return calls.divide_polynomials(list(100), list(50))[1]; });
    check_secrets("a tree of products", [&] { return calls.lagrange_coefficients(list(5), s); });

    const auto there_and_back = [&](const auto& type, auto values) {
      const auto domain = calls.coset(calls.domain(values.size()), s);
      type.fft(domain, values, {});
      type.inverse_fft(domain, values, {});
      return type.evaluate(domain, values, s);
    };
    const GroupCalls& g1 = detail::group_of(curve, Group::g1);
    const detail::AnyElements points = Elements(4, secret_element(curve, Group::g1));
    check_secret("fft", [&] {
      return there_and_back(calls, list(std::min<std::size_t>(64, calls.largest_domain())));
    });
    check_secret("fft of points", [&] { return there_and_back(g1, points); });
    check_secrets("batch_pow of one base",
                  [&] { return g1.batch_pow_of_one(points[0], list(2), {}); });
  });
}

TEST_CASE("Sharing, serializing, transcripts and symmetric keys reveal nothing", "[operations]") {
  using C = std::tuple_element_t<0, Curves>;
  const auto source = [](std::span<std::uint8_t> bytes) {
    std::ranges::fill(bytes, 0x35);
    mark_secret(std::as_writable_bytes(bytes));
  };
  const auto s = Scalar<C>::random(source);
  const auto p = G1<C>::random(source);
  const auto g = Gt<C>::random(source);
  const Bytes message = secret(Bytes(40, 1));
  const auto policy = Policy::parse("a and 2 of (b, c, d or e)");

  check_secret("share", [&] { return serialize(policy.share(s, source)); });
  check_secret("apply", [&] { return serialize(policy.apply(std::vector(policy.columns(), p))); });
  check_secret("deserialize", [&] {
    const auto [scalars, points, bytes] =
        deserialize<std::vector<Scalar<C>>, std::vector<G1<C>>, Bytes>(
            serialize(std::vector{s}, std::vector{p}, message));
    return serialize(scalars, points, bytes);
  });
  check_secret("challenge",
               [&] { return serialize(Transcript("t").append("x", s, g).challenge<C>("c")); });
  check_secret("encrypt and decrypt", [&] {
    const SymmetricKey key(g, "t");
    return key.decrypt(key.encrypt(message));
  });
}

}  // namespace
}  // namespace pairex::test
