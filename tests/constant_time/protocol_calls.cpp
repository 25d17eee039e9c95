// The calls that protocols add to the basic ones, with every input but a tag a secret.
#include "backends/table.hpp"
#include "tests/constant_time/checks.hpp"

namespace pairex::test {
namespace {

/// Side by side, the model of eight lanes takes minutes under valgrind where the embedding degree
/// is above 12.
std::size_t batch_length(AnyCurve curve) {
  const bool is_quick = calls_of(curve).facts().family == Family::bn || curve.name() == "bls12-381";
  const std::size_t lanes = detail::entry_of(current_backend()).lanes;
  return (is_quick && lanes > 1) || current_backend() == Backend::avx2 ? lanes - 1 : 2;
}

void for_each_group(const std::function<void(AnyCurve, const ModelledGroup&)>& visit) {
  for_each_checked_curve([&](AnyCurve curve) {
    if (current_backend() == Backend::ifma && batch_length(curve) == 2) return;
    for (const Group which : {Group::g1, Group::g2, Group::gt}) {
      CAPTURE(which);
      visit(curve, {curve, which});
    }
  });
}

TEST_CASE("Hashing does not reveal its input", "[operations]") {
  for_each_group([&](AnyCurve curve, const ModelledGroup& group) {
    const GroupCalls& calls = group.calls();
    const Bytes message = secret(Bytes(70, 1));
    if (group.which() == Group::gt) {
      check_secret("to a scalar", [&] { return scalars_of(curve).hash(message, "t"); });
      return;
    }
    const Bytes u = secret(Bytes(calls.facts().coefficients_size / 2));
    check_secret("hash", [&] { return calls.hash(message, "t"); });
    check_secret("hash_nonuniform", [&] { return calls.hash_nonuniform(message, "t"); });
    check_secret("map", [&] { return calls.map(u); });
    check_secrets("batch_hash", [&] {
      return calls.batch_hash(std::vector<ByteView>(batch_length(curve), message), "t", {});
    });
  });
}

TEST_CASE("The other encodings reveal nothing", "[operations]") {
  for_each_group([](AnyCurve curve, const ModelledGroup& group) {
    const GroupCalls& calls = group.calls();
    const Elements list(batch_length(curve), secret(group.generator()));
    const std::vector encodings(list.size(), secret(group.generator().encode()));
    check_secret("batch_encode", [&] { return calls.batch_encode(list, {}); });
    check_secret("batch_coefficients", [&] { return calls.batch_coefficients(list, {}); });
    check_secrets("batch_decode", [&] { return calls.batch_decode(views_of(encodings), {}); });
    for (const Encoding encoding : group.other_encodings()) {
      CAPTURE(encoding);
      const Bytes bytes = secret(calls.encode_as(encoding, group.generator()));
      check_secret("encode", [&] { return calls.encode_as(encoding, list[0]); });
      check_secret("decode", [&] { return calls.decode_as(encoding, bytes); });
      check_secret("try_decode", [&] { return calls.try_decode_as(encoding, bytes).value(); });
    }
  });
}

TEST_CASE("A list that is tested by its subsets reveals nothing", "[operations]") {
  for_each_checked_curve([](AnyCurve curve) {
    // In lanes the same source needs a list that takes minutes under valgrind.
    if (curve.name() != "bls12-381" || detail::entry_of(current_backend()).lanes > 1) return;
    const GroupCalls& g1 = detail::group_of(curve, Group::g1);
    const std::vector list(250, secret(g1.encode_as(Encoding::uncompressed, g1.generator())));
    check_secrets("batch_decode",
                  [&] { return g1.batch_decode_as(Encoding::uncompressed, views_of(list), {}); });
  });
}

TEST_CASE("Short powers reveal nothing, and public ones not their base", "[operations]") {
  for_each_group([](AnyCurve curve, const ModelledGroup& group) {
    const AnyElement base = secret(group.generator());
    detail::AnyInteger n = std::int32_t{-3};
    mark_secret(std::as_writable_bytes(std::span(&std::get<std::int32_t>(n), 1)));
    check_secret("a machine integer", [&] { return group.calls().pow_short(base, n); });
    const AnyScalar known = scalars_of(curve).from_wide_bytes(Bytes(200, 0xa5));
    check_secret("pow_vartime", [&] { return group.calls().pow_vartime(base, known); });
  });
}

TEST_CASE("Fixed bases, sums and batches reveal neither exponents nor bases", "[operations]") {
  for_each_group([](AnyCurve curve, const ModelledGroup& group) {
    const GroupCalls& calls = group.calls();
    const AnyScalar s = secret_scalar(curve);
    const AnyElement base = secret(group.generator());
    const std::size_t length = batch_length(curve);
    check_secret("a fixed base", [&] { return calls.fixed_pow(calls.fixed_base(base), s); });
    check_secret("the generator", [&] { return pow(calls.generator(), s); });
    check_secrets("batch_pow",
                  [&] { return calls.batch_pow(Elements(length, base), Scalars(length, s), {}); });
    const std::size_t terms = length > 2 ? 16 : 2;
    check_secret("multi_exp",
                 [&] { return calls.multi_exp(Elements(terms, base), Scalars(terms, s), {}); });
  });
}

template <detail::AnyValue Value>
void check_polynomials(const Scalars& points, const std::vector<Value>& values) {
  const auto& calls = values[0].calls();
  check_secret("evaluate", [&] { return calls.evaluate_polynomial(values, points[0]); });
  check_secret("interpolate", [&] { return calls.interpolate(points, values, points[0]); });
}

TEST_CASE("The helpers on scalars and polynomials reveal nothing", "[operations]") {
  for_each_checked_curve([](AnyCurve curve) {
    const ScalarCalls& calls = scalars_of(curve);
    const Scalars list{secret_scalar(curve), secret(calls.identity())};
    std::uint64_t exponent = 5;
    mark_secret(std::as_writable_bytes(std::span(&exponent, 1)));
    check_secret("pow", [&] { return calls.pow_unsigned(list[0], exponent); });
    check_secrets("batch_inverse_or_zero", [&] { return calls.batch_inverse_or_zero(list); });
    check_secrets("batch_inverse", [&] { return calls.batch_inverse(Scalars(2, list[0])); });
    check_polynomials(list, list);
    check_polynomials(list, Elements(2, secret_element(curve, Group::g1)));
  });
}

TEST_CASE("The other ways to pair reveal neither point", "[operations]") {
  for_each_group([](AnyCurve curve, const ModelledGroup& group) {
    if (group.which() != Group::gt) return;
    const detail::CurveCalls& calls = calls_of(curve);
    const Elements p(batch_length(curve), secret_element(curve, Group::g1));
    const Elements q(p.size(), secret_element(curve, Group::g2));
    check_secrets("batch_pair", [&] { return calls.batch_pair(p, q, {}); });
    const Elements ps(p.size() + 1, p[0]), qs(ps.size(), q[0]);  // one in each lane
    check_secret("pair_product", [&] { return calls.pair_product({ps, qs}, {}); });
    check_secret("pair_textbook", [&] { return calls.pair_textbook(p[0], q[0]); });
    check_secret("prepared, and Miller values",
                 [&] { return by_miller_values(p, q[0], calls.prepare(q[0])); });
  });
}

TEST_CASE("Threads reveal nothing", "[operations]") {
  const AnyCurve curve = tested_curves().at(0);
  const GroupCalls& g1 = detail::group_of(curve, Group::g1);
  const Elements p(9, secret_element(curve, Group::g1)), q(2, secret_element(curve, Group::g2));
  const Scalars s(p.size(), secret_scalar(curve));
  check_secret("multi_exp", [&] { return g1.multi_exp(p, s, {2}); });
  check_secrets("batch_pow", [&] { return g1.batch_pow(p, s, {2}); });
  check_secret("pair_product",
               [&] { return calls_of(curve).pair_product({{p.data(), 2}, q}, {2}); });
}

TEST_CASE("A variable-time sum is caught", "[planted]") {
  const AnyCurve curve = tested_curves().at(0);
  const GroupCalls& g1 = detail::group_of(curve, Group::g1);
  CHECK(leaks_in([&] {
          static_cast<void>(g1.multi_exp_vartime({g1.generator()}, {secret_scalar(curve)}, {}));
        }) > 0);
}

}  // namespace
}  // namespace pairex::test
