// Every level of every curve's tower, against schoolbook arithmetic.
#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

#include "tests/catch.hpp"
#include "tests/field/tower_view.hpp"
#include "tests/support/reference_group.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/shared_files.hpp"
#include "tools/reference/roots.hpp"

namespace pairex::test {
namespace {

using reference::Field;
using Element = reference::Element;
using Elements = std::vector<Element>;

std::size_t words_of(const Field& field) { return (byte_length(field.characteristic()) + 7) / 8; }

WordList words(const Element& a) { return to_words(a.coefficients(), words_of(a.field())); }

WordList words(const Elements& elements) {
  WordList list;
  for (const Element& a : elements) std::ranges::copy(words(a), std::back_inserter(list));
  return list;
}

Element inverse_or_zero(const Element& a) { return a.is_zero() ? a : a.inverse(); }

/// Some have extreme coefficients, and some are extreme in Montgomery form.
Elements operands(const Field& field, std::size_t random_count) {
  const Integer& p = field.characteristic();
  const Integer unscale = reference::inverse_mod(power_of_two(64 * words_of(field)), p);
  const Element ones = field.element(Integers(field.degree(), 1));
  Elements all{field(0), field(1), field(-1), -ones, ones * unscale, -ones * unscale};
  if (field.degree() > 1) all.push_back(field.root());
  Random random;
  for (std::size_t i = 0; i < random_count; ++i) {
    Integers streaks(field.degree());
    for (Integer& c : streaks) c = random.streaky_below(p) * unscale;
    all.push_back(i % 2 == 0 ? random.element(field) : field.element(streaks));
  }
  return all;
}

void for_each_tower(const std::function<void(const TowerView&, const reference::Curve&)>& visit) {
  REQUIRE_FALSE(enrolled<TowerView>().empty());
  for (const TowerView& tower : enrolled<TowerView>()) {
    INFO("on " << tower.name);
    visit(tower, reference_curve(tower.name));
  }
}

void for_fp_and_fq(const std::function<void(const FieldView&, const Field&)>& visit) {
  for_each_tower([&](const TowerView& tower, const reference::Curve& curve) {
    visit(tower.fp, curve.fp);
    visit(tower.fq, curve.fq);
  });
}

TEST_CASE("Fp and Fq add and multiply", "[field]") {
  for_fp_and_fq([](const FieldView& view, const Field& field) {
    const Elements all = operands(field, 10);
    for (const Element& a : all) {
      CAPTURE(a);
      CHECK(view.negate(words(a)) == words(-a));
      CHECK(view.square(words(a)) == words(a * a));
      for (const Element& b : all) {
        CAPTURE(b);
        REQUIRE(view.add(words(a), words(b)) == words(a + b));
        REQUIRE(view.subtract(words(a), words(b)) == words(a - b));
        REQUIRE(view.multiply(words(a), words(b)) == words(a * b));
        REQUIRE(view.unreduced(words(a), words(b)) == words(a * b - b * b - a * a));
      }
    }
  });
}

TEST_CASE("Fp and Fq invert, and zero gives zero", "[field]") {
  for_fp_and_fq([](const FieldView& view, const Field& field) {
    for (const Element& a : operands(field, field.degree() == 1 ? 1000 : 20)) {
      CAPTURE(a);
      REQUIRE(view.inverse(words(a)) == words(inverse_or_zero(a)));
    }
  });
}

TEST_CASE("A zero in a batch leaves the other inverses right", "[field]") {
  for_fp_and_fq([](const FieldView& view, const Field& field) {
    Random random;
    for (unsigned size = 0; size <= 4; ++size) {
      for (unsigned zeros = 0; zeros < 1U << size; ++zeros) {
        Elements values;
        Elements inverses;
        for (unsigned i = 0; i < size; ++i) {
          values.push_back((zeros >> i & 1) != 0 ? field(0) : random.element(field));
          inverses.push_back(inverse_or_zero(values.back()));
        }
        CAPTURE(values);
        CHECK(view.batch_inverse(words(values)) == words(inverses));
      }
    }
  });
}

void check_root_of_square(const FieldView& view, const Element& square) {
  CAPTURE(square);
  const Field& field = square.field();
  const Element root = field.element(from_words(view.square_root(words(square)), words_of(field)));
  CHECK(root * root == square);
}

TEST_CASE("Squares have their roots found, those of every 2-power order too", "[field]") {
  for_fp_and_fq([](const FieldView& view, const Field& field) {
    for (const Element& a : operands(field, 10)) check_root_of_square(view, a * a);
    for (Element unity = reference::two_sylow(field).generator; unity != field(1);) {
      unity = unity * unity;
      check_root_of_square(view, unity);
    }
  });
}

TEST_CASE("Squares are told from the rest", "[field]") {
  for_fp_and_fq([](const FieldView& view, const Field& field) {
    const Element non_square = reference::two_sylow(field).generator;
    for (const Element& a : operands(field, 100)) {
      CAPTURE(a);
      CHECK(view.is_square(words(a * a)));
      CHECK(view.is_square(words(a * a * non_square)) == (a == field(0)));
    }
  });
}

TEST_CASE("What is no square in Fp has a root in an extension of even degree", "[field]") {
  for_each_tower([](const TowerView& tower, const reference::Curve& curve) {
    if (curve.fq.degree() % 2 != 0) return;
    const Element non_square = curve.fp(curve.beta);
    REQUIRE_FALSE(reference::is_power(2, non_square));
    for (const Element& a : operands(curve.fp, 4)) {
      check_root_of_square(tower.fq, curve.fq(non_square * a * a));
    }
  });
}

TEST_CASE("The Frobenius maps are powers of p", "[field]") {
  for_each_tower([](const TowerView& tower, const reference::Curve& curve) {
    for (const Element& a : operands(curve.fq, 4)) {
      CHECK(tower.fq_frobenius(words(a)) == words(a.frobenius()));
    }
    const Element f = Random().element(curve.fk);
    const Element image = f.frobenius();
    CHECK(tower.fk.frobenius(words(f), 0) == words(f));
    CHECK(tower.fk.frobenius(words(f), 1) == words(image));
    CHECK(tower.fk.frobenius(words(f), 2) == words(image.frobenius()));
    CHECK(tower.fk.frobenius(words(f), curve.k) == words(f));
  });
}

/// The terms of f at those powers of w.
Element terms(const Element& f, std::initializer_list<unsigned> powers) {
  Element sum = f.field()(0);
  for (const unsigned i : powers) sum = sum + f.field()(f.part(i)) * f.field().root().pow(i);
  return sum;
}

TEST_CASE("The sextic field multiplies, by lines too, and conjugates", "[field]") {
  for_each_tower([](const TowerView& tower, const reference::Curve& curve) {
    const SexticView& view = tower.fk;
    const Elements all = operands(curve.fk, 4);
    for (const Element& b : all) {
      CAPTURE(b);
      const Element conjugate = terms(b, {0, 2, 4}) - terms(b, {1, 3, 5});
      CHECK(view.square(words(b)) == words(b * b));
      CHECK(view.conjugate(words(b)) == words(conjugate));
      CHECK(view.conjugate_over(words(b)) == words(conjugate * inverse_or_zero(b)));
      for (const Element& a : all) {
        CAPTURE(a);
        REQUIRE(view.multiply(words(a), words(b)) == words(a * b));
        const Element first = a * terms(b, {0, 1, 3}), second = a * terms(b, {0, 2, 3});
        REQUIRE(view.times_013(words(a), words(b)) ==
                std::array{words(first), words(first + first)});
        REQUIRE(view.times_023(words(a), words(b)) ==
                std::array{words(second), words((second + second) * curve.fk.root())});
      }
    }
  });
}

/// Decompresses g and its powers beside the identity, whose denominator is zero.
void check_cyclotomic_squares(const CyclotomicView& view, const Element& g) {
  const Element one = g.field()(1);
  const Element other = g.inverse();
  for (const std::size_t count : {0U, 1U, 2U, 9U}) {
    CAPTURE(g, count);
    const Element power = g.pow(power_of_two(count));
    CHECK(view.square(words(g), count) == words(power));
    CHECK(view.compressed_square(words({g, one, other}), count) ==
          words({power, one, power.inverse()}));
  }
}

TEST_CASE("Cyclotomic squares are squares, compressed or not", "[field]") {
  for_each_tower([](const TowerView& tower, const reference::Curve& curve) {
    const ReferenceGroup gt(curve, Group::gt);
    Random random;
    check_cyclotomic_squares(tower.cyclotomic, curve.fk(1));
    check_cyclotomic_squares(tower.cyclotomic, gt.to_field(gt.random_ambient(random)));
  });
}

TEST_CASE("Decompression survives the oracle's zero coefficient", "[vectors]") {
  if (lacks_shared_files()) return;
  for_each_tower([](const TowerView& tower, const reference::Curve& curve) {
    const Json oracle = read_oracle(tower.name);
    if (oracle.is_null()) return;
    const Element g =
        ReferenceGroup(curve, Group::gt).to_field(integers(oracle.at("cyclotomic_g2_zero")));
    REQUIRE(g.part(1).is_zero());
    check_cyclotomic_squares(tower.cyclotomic, g);
  });
}

}  // namespace
}  // namespace pairex::test
