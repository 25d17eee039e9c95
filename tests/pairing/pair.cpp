#include <utility>
#include <vector>

#include "core/error.hpp"
#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

/// Points by their logarithms.
using Pairs = std::vector<std::pair<Integer, Integer>>;

/// By bilinearity the answer is a power of the reference's pairing of the generators.
void check_product(const TestedCurve& curve, const Pairs& pairs) {
  const TestedGroup g1 = curve.group(Group::g1);
  const TestedGroup g2 = curve.group(Group::g2);
  const TestedGroup gt = curve.group(Group::gt);
  Elements p;
  Elements q;
  Integer exponent = 0;
  for (const auto& [a, b] : pairs) {
    p.push_back(g1.power(g1.generator(), a));
    q.push_back(g2.power(g2.generator(), b));
    exponent += a * b;
  }
  CAPTURE(pairs.size(), exponent);
  const Integers expected =
      gt.reference().power(gt.reference().generator(), exponent % curve.reference().r);
  on_each_backend([&] {
    CHECK(gt.read(pairs.size() == 1 ? curve.pair(p[0], q[0]) : curve.pair_product(p, q)) ==
          expected);
  });
}

TEST_CASE("The pairing is the reference's, and bilinear", "[pairing]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const Integer& r = curve.reference().r;
    Random random;
    check_product(curve, {{1, 1}});
    check_product(curve, {{-1, 2}});
    check_product(curve, {{random.below(r), random.below(r)}});
  });
}

TEST_CASE("A pair with the identity contributes 1, and the others still count", "[pairing]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    for (const Pairs& pairs : thinned<Pairs>({{{0, 3}},
                                              {{3, 0}},
                                              {{0, 0}},
                                              {{0, 3}, {5, 7}},
                                              {{5, 7}, {3, 0}},
                                              {{0, 3}, {3, 0}},
                                              {{2, 3}, {0, 0}, {0, 9}, {9, 0}, {5, 7}}})) {
      check_product(curve, pairs);
    }
    on_each_backend([&] {
      const TestedGroup g1 = curve.group(Group::g1);
      const TestedGroup g2 = curve.group(Group::g2);
      const TestedGroup gt = curve.group(Group::gt);
      CHECK(gt.read(curve.pair(g1.identity(), g2.generator())) == gt.reference().identity());
      CHECK(gt.read(curve.pair(g1.generator(), g2.identity())) == gt.reference().identity());
    });
  });
}

TEST_CASE("The empty product, and products that cancel, are 1", "[pairing]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    check_product(curve, {});
    check_product(curve, {{3, 5}, {-3, 5}});
    check_product(curve, {{3, 5}, {5, -3}});
  });
}

TEST_CASE("Products of any length count every pair", "[pairing]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    for (const int length : thinned<int>({2, 3, 7, 8, 16, 17, 70, 9})) {
      Pairs pairs;
      for (int i = 0; i < length; ++i)
        pairs.emplace_back(i == 5 ? 0 : i + 2, i == 10 ? 0 : 2 * i + 1);
      check_product(curve, pairs);
    }
  });
}

TEST_CASE("A product of lists of different lengths is refused", "[pairing]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const std::vector p(2, curve.group(Group::g1).generator());
    const std::vector q(1, curve.group(Group::g2).generator());
    CHECK_THROWS_AS(curve.pair_product(p, q), Error);
    CHECK_THROWS_AS(curve.pair_product({}, q), Error);
  });
}

}  // namespace
}  // namespace pairex::test
