// The reference arithmetic, against definitions and published values.
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/catch.hpp"
#include "tools/reference/curve.hpp"
#include "tools/reference/pairing.hpp"
#include "tools/reference/roots.hpp"

namespace pairex::reference {
namespace {

Curve load_toy(const std::string& name) {
  return load_curve(PAIREX_SOURCE_DIR "/tests/toy/declarations/" + name + ".json");
}

Element random_element(const Field& field, std::mt19937_64& random) {
  std::vector<Integer> coefficients(field.degree());
  for (Integer& c : coefficients) c = Integer(random()) * random();
  return field.element(coefficients);
}

TEST_CASE("Reference integers reduce, invert and round with either sign", "[tools]") {
  CHECK(mod(-1, 7) == 6);
  CHECK(inverse_mod(-2, 7) == 3);
  CHECK_THROWS_AS(inverse_mod(14, 7), std::domain_error);
  for (int n = -20; n <= 20; ++n) {
    for (const int d : {-4, -3, 1, 3, 4})
      CHECK(2 * abs(rounded_quotient(n, d) * d - n) <= abs(Integer(d)));
  }
}

TEST_CASE("Reference primality agrees with trial division", "[tools]") {
  for (int n = -3; n < 2000; ++n) {
    bool prime = n > 1;
    for (int d = 2; d * d <= n; ++d) prime = prime && n % d != 0;
    CAPTURE(n);
    REQUIRE(is_prime(n) == prime);
  }
}

TEST_CASE("Reference square roots exist for exactly the squares", "[tools]") {
  const Field fp(17);
  const Field fq(2, fp(3));
  std::vector<Element> elements;
  std::set<std::vector<Integer>> squares;
  for (int i = 0; i < 17 * 17; ++i) {
    elements.push_back(fq.element({i % 17, i / 17}));
    squares.insert(elements.back().pow(2).coefficients());
  }
  for (const Element& a : elements) {
    const auto root = square_root(a);
    REQUIRE(root.has_value() == squares.contains(a.coefficients()));
    if (root) REQUIRE(root->pow(2) == a);
  }
}

TEST_CASE("Reference elements of different fields do not mix", "[tools]") {
  CHECK(Field(7)(3) + Field(7)(5) == Field(7)(1));
  CHECK_THROWS_AS(Field(7)(3) + Field(11)(3), std::invalid_argument);
}

TEST_CASE("Reference towers are fields", "[tools]") {
  const Curve curve = load_toy(GENERATE("toy-bn", "toy-bls12", "toy-kss18", "toy-bls24"));
  std::mt19937_64 random;
  for (const Field& field : {curve.fp, curve.fq, curve.fk}) {
    CAPTURE(curve.name, field.degree());
    const Element a = random_element(field, random);
    const Element b = random_element(field, random);
    const Element c = random_element(field, random);
    CHECK((a * b) * c == a * (b * c));
    CHECK(a * (b - c) == a * b - c * a);
    CHECK(a / b * b == a);
    CHECK(a.inverse() == a.pow(field.size() - 2));
    CHECK((a + b).frobenius() == a.frobenius() + b.frobenius());
    CHECK(curve.fk(a) * curve.fk(b) == curve.fk(a * b));
    CHECK_THROWS_AS(field(0).inverse(), std::domain_error);
  }
}

TEST_CASE("A reference curve has the stated number of points", "[tools]") {
  const Curve curve = load_toy(GENERATE("toy-bn", "toy-bls12"));
  Integer points = 1;
  for (Integer x = 0; x < curve.p; ++x) {
    const auto point = lift_x(curve.fp(x), curve.fp(curve.b));
    if (point) points += point->y().is_zero() ? 1 : 2;
  }
  CHECK(points == curve.curve_order);
}

TEST_CASE("Reference multiples agree with repeated addition", "[tools]") {
  const Curve curve = load_toy("toy-bls12");
  for (const Point& generator : {curve.g1, curve.g2}) {
    Point sum;
    for (Integer n = 0; n < curve.r; ++n, sum = sum + generator) {
      REQUIRE(n * generator == sum);
      REQUIRE((n - curve.r) * generator == sum);
    }
    CHECK(sum.is_identity());
  }
}

TEST_CASE("The reference pairing is bilinear and not degenerate", "[tools]") {
  const Curve curve = load_toy(GENERATE("toy-bn", "toy-bls12", "toy-kss18", "toy-bls24"));
  CAPTURE(curve.name);
  const Element one = curve.fk(1);
  const Element g = pair(curve, curve.g1, curve.g2);
  CHECK(untwist(curve, curve.g2).is_on_curve(curve.fk(curve.b)));
  CHECK(g != one);
  CHECK(g.pow(curve.r) == one);
  CHECK(pair(curve, 5 * curve.g1, -77 * curve.g2) == g.pow(-385));
  CHECK(pair(curve, Point(), curve.g2) == one);
  CHECK(pair(curve, curve.g1, Point()) == one);
}

TEST_CASE("The reference pairing has the standard value on bls12-381", "[tools]") {
  const Curve curve = load_curve(PAIREX_SOURCE_DIR "/curves/declarations/bls12-381.json");
  CHECK(hex_digits(pair(curve, curve.g1, curve.g2).coefficients()[0]) ==
        "1250ebd871fc0a92a7b2d83168d0d727272d441befa15c50"
        "3dd8e90ce98db3e7b6d194f60839c508a84305aaca1789b6");
}

}  // namespace
}  // namespace pairex::reference
