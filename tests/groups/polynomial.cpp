// The helpers on lists of scalars, against integers.
#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

TEST_CASE("Scalars have powers, decimal text and inverses in batches", "[scalar]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const ScalarCalls& calls = curve.calls().scalars();
    const Integer& r = curve.reference().r;
    const Integers list = Random().operands_below(r, 4);
    on_each_backend([&] {
      const auto inverses = calls.batch_inverse_or_zero(curve.scalars(list));
      REQUIRE(inverses.size() == list.size());
      for (std::size_t i = 0; i < list.size(); ++i) {
        const Integer& n = list[i];
        CHECK(integer_of(inverses[i]) == (n == 0 ? 0 : reference::inverse_mod(n, r)));
        CHECK(calls.to_string(curve.scalar(n)) == n.str());
        for (const std::uint64_t exponent : {0ULL, 1ULL, 0xfedcba9876543211ULL}) {
          CHECK(integer_of(calls.pow_unsigned(curve.scalar(n), exponent)) ==
                powm(n, Integer(exponent), r));
        }
      }
      const auto powers = calls.powers(curve.scalar(3), 3);
      CHECK((powers.size() == 3 && integer_of(powers[2]) == 9));
      const auto weights = calls.lagrange_coefficients(curve.scalars({1, 2}), curve.scalar(0));
      CHECK(weights.values() == curve.scalars({2, -1}));
      CHECK(calls.batch_inverse({}).size() == 0);
      CHECK(integer_of(calls.batch_inverse(curve.scalars({1, 2}))[1]) == (r + 1) / 2);
      check_refusal("index 1 is zero",
                    [&] { return calls.batch_inverse(curve.scalars({1, r, 0})); });
      CHECK(integer_of(calls.pow_signed(curve.scalar(2), -1)) == (r + 1) / 2);
      CHECK(integer_of(calls.pow_signed(curve.scalar(0), 0)) == 1);
      check_refusal("zero", [&] { return calls.pow_signed(curve.scalar(0), -1); });
    });
  });
}

/// `lift` puts integers in that type: as they are, or in the exponent.
template <detail::AnyValue T, std::invocable<Integers> Lift>
void check_polynomials(const TestedCurve& curve, const detail::ValueCalls<T>& type, Lift lift) {
  Random random;
  const Integer& r = curve.reference().r;
  const Integers f{random.below(r), 0, random.below(r)};
  const Integers points{7, -1, 0};
  const Integers values{horner(f, 7, r), horner(f, -1, r), f[0]};
  for (const Integer& x : {random.below(r), points[1]}) {
    const Bytes expected = lift(Integers{horner(f, x, r)})[0].encode();
    CHECK(type.evaluate_polynomial(lift(f), curve.scalar(x)).encode() == expected);
    CHECK(type.interpolate(curve.scalars(points), lift(values), curve.scalar(x)).encode() ==
          expected);
  }
  const AnyScalar x = curve.scalar(9);
  CHECK(type.evaluate_polynomial({}, x) == type.identity());
  check_refusal("index 1 is repeated",
                [&] { return type.interpolate(curve.scalars({1, 2, r + 2}), lift(values), x); });
  check_refusal("2 points and 3 values",
                [&] { return type.interpolate(curve.scalars({1, 2}), lift(values), x); });
}

TEST_CASE("Polynomials are evaluated and interpolated, in the exponent too", "[scalar]") {
  if (case_stride() > 1) return;
  for_each_tested_curve([](const TestedCurve& curve) {
    check_polynomials(curve, curve.calls().scalars(),
                      [&](const Integers& list) { return curve.scalars(list); });
  });
  for_each_plain_group([](const TestedGroup& group) {
    check_polynomials(group.curve(), group.calls(),
                      [&](const Integers& list) { return group.powers(list); });
  });
}

Integers random_list(Random& random, const Integer& r, std::size_t size) {
  Integers list(size);
  for (Integer& n : list) n = 1 + random.below(r - 1);
  return list;
}

// The longer lists take transforms where a curve has them, and otherwise Karatsuba's method.
TEST_CASE("Products and quotients of polynomials agree with their values", "[scalar]") {
  if (case_stride() > 1) return;
  for_each_tested_curve([](const TestedCurve& curve) {
    const ScalarCalls& calls = curve.calls().scalars();
    const Integer& r = curve.reference().r;
    Random random;
    using Sizes = std::pair<std::size_t, std::size_t>;
    for (const auto& [n, m] : {Sizes{1, 1},
                               {0, 2},
                               {2, 5},
                               {9, 3},
                               {49, 49},
                               {65, 64},
                               {129, 50},
                               {50, 300},
                               {333, 129}}) {
      CAPTURE(n, m);
      const Integers f = random_list(random, r, n), g = random_list(random, r, m);
      Integers expected(n == 0 ? 0 : n + m - 1);
      for (std::size_t i = 0; i < n * m; ++i) expected[i / m + i % m] += f[i / m] * g[i % m];
      for (Integer& coefficient : expected) coefficient %= r;
      CHECK(integers_of(calls.multiply_polynomials(curve.scalars(f), curve.scalars(g))) ==
            expected);

      const Integers rest = random_list(random, r, m - 1);
      expected.resize(std::max(expected.size(), rest.size()));
      for (std::size_t i = 0; i < rest.size(); ++i) expected[i] += rest[i];
      const auto [quotient, remainder] =
          calls.divide_polynomials(curve.scalars(expected), curve.scalars(g));
      CHECK(integers_of(quotient) == f);
      CHECK(integers_of(remainder) == rest);
    }
    for (const Integers& g : {Integers{}, Integers{1, 0}})
      check_refusal("not zero",
                    [&] { return calls.divide_polynomials(curve.scalars({1}), curve.scalars(g)); });
    CHECK(integer_of(calls.inner_product(curve.scalars({2, 3}), curve.scalars({5, -1}))) == 7);
  });
}

TEST_CASE("Many points are handled by a tree of products", "[scalar]") {
  if (case_stride() > 1) return;
  for_each_tested_curve([](const TestedCurve& curve) {
    const ScalarCalls& calls = curve.calls().scalars();
    const Integer& r = curve.reference().r;
    Random random;
    for (const std::size_t size : {0U, 1U, 32U, 270U}) {
      CAPTURE(size);
      if (size * 5 >= r) break;
      Integers points(size), values;
      for (std::size_t i = 0; i < size; ++i) points[i] = i * (r / (size + 2));
      const Integers f = random_list(random, r, size);
      const Integer z = random.below(r);
      Integer product = 1;
      for (const Integer& x : points) {
        values.push_back(horner(f, x, r));
        product = product * (z + r - x) % r;
      }
      const Scalars xs = curve.scalars(points);
      CHECK(horner(integers_of(calls.vanishing_polynomial(xs)), z, r) == product);
      CHECK(integers_of(calls.batch_evaluate(curve.scalars(f), xs)) == values);
      CHECK(integer_of(calls.interpolate(xs, curve.scalars(values), curve.scalar(z))) ==
            horner(f, z, r));
    }
  });
}

TEST_CASE("Scalars have powers by scalars and by bytes, and square roots", "[scalar]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const ScalarCalls& calls = curve.calls().scalars();
    const Integer& r = curve.reference().r;
    CHECK(from_bytes(calls.order()) == r);
    const Integer large = power_of_two(790) + r;
    for (const Integer& n : Random().operands_below(r, 6)) {
      const AnyScalar s = curve.scalar(n);
      CHECK(integer_of(calls.pow(s, s)) == powm(n, n, r));
      CHECK(integer_of(calls.pow_bytes(s, to_bytes({large}, 99))) == powm(n, large, r));
      CHECK(integer_of(calls.pow_bytes(s, {})) == 1);
      CHECK(calls.sqrt(s).has_value() == (powm(n, (r - 1) / 2, r) != r - 1));
      CHECK(calls.sqrt(s * s) == curve.scalar(std::min(n, Integer(r - n))));
    }
  });
}

}  // namespace
}  // namespace pairex::test
