#include "tools/generator/headers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "tools/generator/lattice.hpp"
#include "tools/generator/models.hpp"
#include "tools/generator/relation.hpp"
#include "tools/reference/pairing.hpp"
#include "tools/reference/refusal.hpp"
#include "tools/reference/roots.hpp"

namespace pairex::generator {
namespace {

using reference::bit_length;
using reference::Curve;
using reference::Element;
using reference::Field;
using reference::hex_digits;
using reference::Twist;
using Items = std::vector<std::string>;

constexpr unsigned word_bits = 64;

unsigned words_for(unsigned bits) { return std::max(1U, (bits + word_bits - 1) / word_bits); }

unsigned words_of(const Integer& n) { return words_for(bit_length(n)); }

// Initialisers.

/// Indents every line but the first.
std::string indented(std::string_view lines) {
  std::string text;
  for (const char letter : lines) {
    text += letter;
    if (letter == '\n') text += "  ";
  }
  return text;
}

/// In braces, one item to a line.
std::string braced(const Items& items) {
  return indented(fmt::format("{{\n{},", fmt::join(items, ",\n"))) + "\n}";
}

/// Of a std::array.
std::string array(const Items& items) {
  return "{" + (items.size() == 1 ? "{" + items[0] + "}" : braced(items)) + "}";
}

std::string natural(const Integer& n, std::size_t words) {
  if (n < 0 || words_of(n) > words) throw std::logic_error("a constant does not fit its words");
  return fmt::format("hex<{}>(\"{}\")", words, hex_digits(n));
}

std::string naturals(const Vector& numbers, std::size_t words) {
  Items items;
  for (const Integer& n : numbers) items.push_back(natural(n, words));
  return array(items);
}

std::string signed_words(const Integer& n, std::size_t words) {
  return fmt::format("{{{}, {}}}", n < 0, natural(abs(n), words));
}

// Typed values.

struct Value {
  std::string type, initialiser;
};

Value unsigned_value(const Integer& n) {
  return {fmt::format("Words<{}>", words_of(n)), natural(n, words_of(n))};
}

Value signed_value(const Integer& n) {
  return {fmt::format("SignedWords<{}>", words_of(n)), signed_words(n, words_of(n))};
}

Value int_value(int n) { return {"int", fmt::to_string(n)}; }

Value ints_value(const std::vector<int>& list) {
  return {fmt::format("std::array<int, {}>", list.size()),
          fmt::format("{{{}}}", fmt::join(list, ", "))};
}

Value coefficients_value(const Vector& residues, const Integer& p) {
  return {fmt::format("Coefficients<{}, {}>", words_of(p), residues.size()),
          naturals(residues, words_of(p))};
}

Value element_value(const Element& a) {
  return coefficients_value(a.coefficients(), a.field().characteristic());
}

/// An element of Fp^k, as its coefficients of w^0 .. w^5.
Value parts_value(const Element& a) {
  Items parts;
  for (std::size_t i = 0; i < 6; ++i) parts.push_back(element_value(a.part(i)).initialiser);
  return {fmt::format("std::array<{}, 6>", element_value(a.part(0)).type), array(parts)};
}

Value roots_value(const Field& field) {
  const auto [two_adicity, odd_part, unity] = reference::two_sylow(field);
  const unsigned words = words_of(field.characteristic());
  return {fmt::format("RootConstants<{}, {}>", words, field.degree()),
          braced({fmt::format(".two_adicity = {}", two_adicity),
                  ".exponent = " + natural((odd_part - 1) / 2, words * field.degree()),
                  ".unity = " + element_value(unity).initialiser})};
}

Value lattice_value(const Lattice& lattice, unsigned scalar_words) {
  const unsigned words = words_for(lattice.bits + 1);
  Items rows;
  for (Vector row : lattice.basis) {
    for (Integer& entry : row) entry = reference::mod(entry, Integer(1) << (word_bits * words));
    rows.push_back(naturals(row, words));
  }
  return {fmt::format("Lattice<{}, {}, {}>", rows.size(), lattice.bits, scalar_words),
          braced({".basis = " + array(rows),
                  ".reciprocals = " + naturals(lattice.reciprocals, scalar_words + 1)})};
}

Value relation_value(const Vector& relation) {
  const unsigned words = words_of(std::ranges::max(relation, {}, bit_length));
  Items entries;
  for (const Integer& entry : relation) entries.push_back(signed_words(entry, words));
  return {fmt::format("Relation<{}, {}>", relation.size(), words), array(entries)};
}

/// The body of a struct.
class Members {
 public:
  void add(std::string_view name, const Value& value) {
    text_ += fmt::format("  static constexpr {} {} = {};\n", value.type, name,
                         indented(value.initialiser));
  }

  void nest(std::string_view name, const Members& inner) {
    text_ += fmt::format("  struct {} {{{}}};\n", name, indented('\n' + inner.text_));
  }

  void end_paragraph() { text_ += '\n'; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// The paragraphs of Constants.

void add_parameters(Members& members, const Curve& curve) {
  members.add("p", unsigned_value(curve.p));
  members.add("r", unsigned_value(curve.r));
  members.add("seed", signed_value(curve.seed));
  members.add("ate_loop", signed_value(curve.ate_loop));
  members.add("b", int_value(curve.b));
  members.add("beta", int_value(curve.beta));
  if (!curve.s_squared.empty()) members.add("s_squared", ints_value(curve.s_squared));
  members.add("xi", ints_value(curve.xi));
  members.add("twist", {"Twist", curve.twist == Twist::divisive ? "Twist::divisive"
                                                                : "Twist::multiplicative"});
}

/// The Frobenius map multiplies w by this element of Fq: xi^((p-1)/6).
Element w_frobenius(const Curve& curve) { return curve.fk.root().pow(curve.p - 1).part(0); }

void add_field_constants(Members& members, const Curve& curve) {
  const Element factor = curve.fq.root().pow(curve.p - 1).part(0);
  if (curve.fq.degree() == 3) {
    const Vector powers{factor.coefficients()[0], factor.pow(2).coefficients()[0]};
    members.add("fq_frobenius", coefficients_value(powers, curve.p));
  } else if (curve.fq.degree() == 4) {
    members.add("fq_frobenius", element_value(factor));
  }
  // Under the map, 1 + w + .. + w^5 has the six factors as its coefficients.
  Element factors = curve.fk(0);
  const Element step = curve.fk(w_frobenius(curve)) * curve.fk.root();
  for (int i = 0; i < 6; ++i) factors = factors + step.pow(i);
  members.add("w_frobenius", parts_value(factors));
}

/// The smaller primitive cube root of 1 modulo r, where p has order k.
Integer glv_lambda(const Curve& curve) {
  const Integer root = powm(curve.p, curve.k / 3, curve.r);
  return std::min(root, curve.r - 1 - root);
}

void add_endomorphisms(Members& members, const Curve& curve) {
  members.add("zeta", element_value((glv_lambda(curve) * curve.g1).x() / curve.g1.x()));
  const Element scale = w_frobenius(curve).pow(curve.twist == Twist::divisive ? 1 : -1);
  members.add("psi_x", element_value(scale.pow(2)));
  members.add("psi_y", element_value(scale.pow(3)));
}

void add_lattices(Members& members, const Curve& curve) {
  const unsigned scalar_words = words_of(curve.r);
  const unsigned precision = word_bits * (scalar_words + 1);
  const Lattice glv = reduced_lattice(glv_lambda(curve), curve.r, 2, precision);
  const Lattice gls = reduced_lattice(curve.p, curve.r, curve.k / 3, precision);
  members.add("glv", lattice_value(glv, scalar_words));
  members.add("gls", lattice_value(gls, scalar_words));
  members.end_paragraph();

  const Relations relations = find_relations(curve, glv, gls);
  members.add("g1_is_whole_curve", {"bool", fmt::to_string(curve.curve_order == curve.r)});
  members.add("g1_relation", relation_value(relations.g1));
  members.add("g2_relation", relation_value(relations.g2));
  members.add("gt_relation", relation_value(relations.gt));
}

Models g1_models(const Curve& curve) { return find_models(curve.fp(curve.b), {}); }

Models g2_models(const Curve& curve) {
  return find_models(curve.twist_b, curve.fk.root().pow(6).part(0));
}

Members equation_members(const Element& b, const Models& models) {
  Members members;
  members.add("b", element_value(b));
  members.add("roots", roots_value(b.field()));
  if (models.rho) members.add("rho", element_value(*models.rho));
  if (models.theta) {
    members.add("theta", element_value(*models.theta));
    members.add("theta_inverse", element_value(models.theta->inverse()));
  }
  if (const auto& edwards = models.edwards) {
    members.add("small_a", int_value(edwards->small_a));
    members.add("a_has_xi", {"bool", fmt::to_string(edwards->a_has_xi)});
    members.add("d", element_value(edwards->d));
    members.add("root_of_3", element_value(edwards->root_of_3));
    members.add("kappa", element_value(edwards->kappa));
    members.add("kappa_inverse", element_value(edwards->kappa.inverse()));
  }
  return members;
}

void add_equations(Members& members, const Curve& curve) {
  members.nest("OverFp", equation_members(curve.fp(curve.b), g1_models(curve)));
  members.nest("OverFq", equation_members(curve.twist_b, g2_models(curve)));
}

Value models_value(const Models& models) {
  Items names{"Model::weierstrass"};
  if (models.rho) names.emplace_back("Model::hessian");
  if (models.theta) names.emplace_back("Model::jacobi_quartic");
  if (models.edwards) names.emplace_back("Model::edwards");
  return {"std::array", fmt::format("{{{}}}", fmt::join(names, ", "))};
}

void add_generators(Members& members, const Curve& curve) {
  const Element gt = reference::pair(curve, curve.g1, curve.g2);
  if (gt == curve.fk(1)) throw reference::Refusal("the seed gives a degenerate ate pairing");
  members.add("g1_x", element_value(curve.g1.x()));
  members.add("g1_y", element_value(curve.g1.y()));
  members.add("g2_x", element_value(curve.g2.x()));
  members.add("g2_y", element_value(curve.g2.y()));
  members.add("gt_generator", parts_value(gt));
}

std::string type_definition(const DeclaredCurve& declared) {
  const auto& [declaration, curve] = declared;
  const auto text = [](const std::string& s) { return Value{"std::string_view", '"' + s + '"'}; };
  const auto number = [](unsigned n) { return Value{"unsigned", fmt::to_string(n)}; };
  Members members;
  members.add("name", text(curve.name));
  members.add("family", {"Family", fmt::format("Family::{}", family_name(curve.family))});
  members.add("security_bits", number(declaration.security_bits));
  members.add("embedding_degree", number(curve.k));
  members.add("field_bits", number(bit_length(curve.p)));
  members.add("order_bits", number(bit_length(curve.r)));
  members.add("pairing_power", text("0x" + hex_digits(curve.pairing_power)));
  members.add("models_g1", models_value(g1_models(curve)));
  members.add("models_g2", models_value(g2_models(curve)));
  return fmt::format("struct {} {{\n{}}};\n", declaration.type, members.text());
}

std::string header(std::string_view includes, std::string_view scope, std::string_view body) {
  return fmt::format(
      "{0}// clang-format off\n#pragma once\n\n{1}\n\nnamespace {2} {{\n\n{3}\n}}  // namespace "
      "{2}\n",
      banner, includes, scope, body);
}

}  // namespace

std::string types_header(const std::vector<DeclaredCurve>& curves, std::string_view curve_header) {
  Items types;
  for (const DeclaredCurve& declared : curves) types.push_back(type_definition(declared));
  return header(
      fmt::format("#include <array>\n#include <string_view>\n\n#include \"{}\"", curve_header),
      "pairex", fmt::to_string(fmt::join(types, "\n")));
}

std::string constants_header(const DeclaredCurve& declared, std::string_view types_path) {
  Members members;
  for (const auto add :
       {add_parameters, add_field_constants, add_equations, add_endomorphisms, add_lattices}) {
    add(members, declared.curve);
    members.end_paragraph();
  }
  add_generators(members, declared.curve);
  return header(fmt::format("#include \"curves/constants.hpp\"\n#include \"{}\"", types_path),
                "pairex::detail",
                fmt::format("template <>\nstruct Constants<pairex::{}> {{\n{}}};\n",
                            declared.declaration.type, members.text()));
}

}  // namespace pairex::generator
