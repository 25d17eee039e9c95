// Transforms, against their definition on integers.
#include <map>
#include <numeric>
#include <string>

#include "backends/table.hpp"
#include "core/bit_reversal.hpp"
#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

using detail::AnyDomain;
using detail::AnyScalars;

TEST_CASE("Domains have the roots of gnark-crypto and arkworks", "[domain]") {
  const std::map<std::string, int> generators{
      {"bls12-381", 7}, {"alt-bn128", 5}, {"bls12-377", 22}};
  for_each_tested_curve([&](const TestedCurve& curve) {
    const ScalarCalls& calls = curve.calls().scalars();
    const Integer& r = curve.reference().r;
    const std::size_t largest = calls.largest_domain();
    CHECK((r - 1) % largest == 0);
    CHECK(((r - 1) / largest % 2 == 1 || largest > SIZE_MAX / 4));
    const AnyDomain domain = calls.domain(largest);
    const Integer root = integer_of(calls.element(domain, 1));
    CHECK(powm(root, Integer(largest / 2), r) == r - 1);
    if (generators.contains(curve.name())) {
      const Integer g = generators.at(curve.name());
      CHECK(root == powm(g, (r - 1) / largest, r));
      CHECK(integer_of(calls.element(calls.coset(domain, {}), 0)) == g);
    }
    for (const std::size_t size : {std::size_t{0}, std::size_t{3}, 2 * largest})
      check_refusal("the largest is " + std::to_string(largest),
                    [&] { return calls.domain(size); });
    check_refusal("zero", [&] { return calls.coset(domain, curve.scalar(0)); });
    AnyScalars three = curve.scalars({1, 2, 3});
    check_refusal("and 3 values", [&] { calls.fft(calls.domain(2), three, {}); });
  });
}

/// Checks some of the values, and that the inverse restores all the coefficients.
void check_transform(const TestedCurve& curve, const Integers& f, const Integer& shift) {
  CAPTURE(f.size(), shift);
  const ScalarCalls& calls = curve.calls().scalars();
  const Integer& r = curve.reference().r;
  const Integer root = integer_of(calls.element(calls.domain(f.size()), 1)), z = Random().below(r);
  std::map<std::size_t, Integer> expected;
  for (std::size_t i = 0; i < f.size(); i += f.size() <= 64 ? 1 : f.size() / 5 | 1)
    expected[i] = horner(f, shift * powm(root, Integer(i), r) % r, r);
  const AnyScalars coefficients = curve.scalars(f);
  const Integer at_z = horner(f, z, r);

  on_each_backend([&] {
    AnyDomain domain = calls.domain(f.size());
    if (shift != 1) domain = calls.coset(domain, curve.scalar(shift));
    AnyScalars values = coefficients;
    calls.fft(domain, values, {shift == 1 ? 1U : 3U});
    for (const auto& [i, value] : expected) CHECK(integer_of(values[i]) == value);
    CHECK(integer_of(calls.evaluate(domain, values, curve.scalar(z))) == at_z);
    CHECK(calls.evaluate(domain, values, calls.elements(domain)[f.size() - 1]) ==
          values[f.size() - 1]);
    CHECK(integer_of(calls.vanishing(domain, curve.scalar(z))) ==
          (powm(z, Integer(f.size()), r) + r - powm(shift, Integer(f.size()), r)) % r);
    calls.inverse_fft(domain, values, {2});
    CHECK(values.values() == coefficients.values());
  });
}

TEST_CASE("A transform gives the values of a polynomial, on cosets too", "[domain]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const Integer& r = curve.reference().r;
    Random random;
    for (const std::size_t size : {1U, 2U, 4U, 32U, 64U, 128U, 2048U}) {
      if (size > curve.calls().scalars().largest_domain()) break;
      Integers f(size, r - 1);
      if (size <= 64) check_transform(curve, f, 1);
      for (Integer& coefficient : f) coefficient = random.streaky_below(r);
      check_transform(curve, f, size == 128 ? 1 : r - 2);
    }
  });
}

/// Its rows have more levels than the lanes can take without a reduction.
TEST_CASE("A transform of 2^21 powers gives their geometric sums", "[domain]") {
  if (case_stride() > 1) return;
  for_each_tested_curve([](const TestedCurve& curve) {
    if (curve.name() != "bls12-381") return;
    const ScalarCalls& calls = curve.calls().scalars();
    const Integer& r = curve.reference().r;
    constexpr std::size_t size = 1 << 21;
    const Integer root = powm(Integer(7), (r - 1) / size, r), x = Random().below(r);
    on_each_backend([&] {
      if (detail::entry_of(current_backend()).lanes == 1) return;
      AnyScalars values = calls.powers(curve.scalar(x), size);
      calls.fft(calls.domain(size), values, {2});
      for (std::size_t i = 0; i < size; i += 4099)
        CHECK(integer_of(values[i]) * (x * powm(root, Integer(i), r) - 1) % r ==
              powm(x, Integer(size), r) - 1);
    });
  });
}

TEST_CASE("A transform of elements is that of their exponents", "[domain]") {
  if (case_stride() > 1) return;
  for_each_plain_group([](const TestedGroup& group) {
    const TestedCurve& curve = group.curve();
    const ScalarCalls& scalars = curve.calls().scalars();
    const std::size_t size =
        std::min<std::size_t>(scalars.largest_domain(), curve.name() == "bls12-381" ? 32 : 4);
    const AnyDomain domain = scalars.coset(scalars.domain(size), {});
    Integers f(size, 3);
    f[0] = 0;
    f[1] = Random().below(curve.reference().r);
    AnyScalars exponents = curve.scalars(f);
    scalars.fft(domain, exponents, {});

    detail::AnyElements values = group.powers(f);
    group.calls().fft(domain, values, {2});
    CHECK(values.values() == group.powers(integers_of(exponents)));
    CHECK(group.calls().evaluate(domain, values, curve.scalar(9)) ==
          group.powers({horner(f, 9, curve.reference().r)})[0]);
    group.calls().inverse_fft(domain, values, {});
    CHECK(values.values() == group.powers(f));
  });
}

TEST_CASE("Bit reversal sends each index to its mirror image", "[domain]") {
  std::vector<std::size_t> expected{0};
  for (int bits = 0; bits < 10; ++bits) {
    std::vector<std::size_t> list(expected.size());
    std::iota(list.begin(), list.end(), 0);
    bit_reverse(list);
    CHECK(list == expected);
    for (std::size_t& i : expected) i *= 2;
    for (std::size_t i = 0; i < list.size(); ++i) expected.push_back(expected[i] + 1);
  }
  check_refusal("power of 2, not 6", [] { bit_reverse(std::vector<int>(6)); });
}

}  // namespace
}  // namespace pairex::test
