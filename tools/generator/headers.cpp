#include "tools/generator/headers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "tools/generator/lattice.hpp"
#include "tools/generator/maps.hpp"
#include "tools/generator/models.hpp"
#include "tools/generator/relation.hpp"
#include "tools/generator/values.hpp"
#include "tools/reference/pairing.hpp"
#include "tools/reference/refusal.hpp"

namespace pairex::generator {
namespace {

using reference::bit_length;
using reference::Curve;
using reference::Element;
using reference::hex_digits;
using reference::Twist;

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
  members.add("roots", roots_value(curve.fp));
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

/// The least g that is no q-th power modulo r for any prime q below 2^16 that divides r - 1. Other
/// libraries take the least primitive root, which is this g unless a larger q rules it out.
int scalar_generator(const Integer& r) {
  std::vector<unsigned> primes;
  Integer rest = r - 1;
  for (unsigned q = 2; q < 1U << 16; ++q) {
    if (rest % q == 0) primes.push_back(q);
    while (rest % q == 0) rest /= q;
  }
  for (int g = 2;; ++g) {
    const auto is_power = [&](unsigned q) { return powm(Integer(g), (r - 1) / q, r) == 1; };
    if (std::ranges::none_of(primes, is_power)) return g;
  }
}

void add_scalar_constants(Members& members, const Curve& curve) {
  members.add("scalar_roots", roots_value(reference::Field(curve.r)));
  members.add("scalar_generator", int_value(scalar_generator(curve.r)));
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
  members.add("g1_clearing", relation_value({curve.g1_clearing}));
  members.add("g2_clearing", relation_value(curve.g2_clearing));
}

Models g1_models(const Curve& curve) { return find_models(curve.fp(curve.b), {}); }

Models g2_models(const Curve& curve) {
  return find_models(curve.twist_b, curve.fk.root().pow(6).part(0));
}

using DeclaredSswu = std::optional<reference::SswuDeclaration>;

Members svdw_members(const Svdw& map) {
  Members members;
  members.add("z", element_value(map.z));
  members.add("c1", element_value(map.c1));
  members.add("c2", element_value(map.c2));
  members.add("c3", element_value(map.c3));
  members.add("c4", element_value(map.c4));
  return members;
}

Members sswu_members(const Sswu& map) {
  Members members;
  members.add("z", element_value(map.z));
  members.add("a", element_value(map.a));
  members.add("b", element_value(map.b));
  members.add("minus_b_over_a", element_value(-map.b / map.a));
  members.add("b_over_za", element_value(map.b / (map.z * map.a)));
  if (map.root_of_minus_z) members.add("root_of_minus_z", element_value(*map.root_of_minus_z));
  members.add("kernel", elements_value(map.kernel));
  members.add("x_numerator", elements_value(map.x_numerator));
  members.add("y_numerator", elements_value(map.y_numerator));
  return members;
}

Members equation_members(const Element& b, const Models& models, const DeclaredSswu& sswu) {
  Members members;
  members.add("b", element_value(b));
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
  if (sswu) {
    members.nest("Sswu", sswu_members(build_sswu(*sswu, b)));
  } else {
    members.nest("Svdw", svdw_members(find_svdw(b)));
  }
  return members;
}

void add_equations(Members& members, const DeclaredCurve& declared) {
  const auto& [declaration, curve] = declared;
  members.nest("OverFp",
               equation_members(curve.fp(curve.b), g1_models(curve), declaration.g1_sswu));
  members.nest("OverFq", equation_members(curve.twist_b, g2_models(curve), declaration.g2_sswu));
}

Value models_value(const Models& models) {
  std::vector<std::string> names{"Model::weierstrass"};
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
  std::vector<std::string> types(curves.size());
  std::ranges::transform(curves, types.begin(), type_definition);
  return header(
      fmt::format("#include <array>\n#include <string_view>\n\n#include \"{}\"", curve_header),
      "pairex", fmt::to_string(fmt::join(types, "\n")));
}

std::string constants_header(const DeclaredCurve& declared, std::string_view types_path) {
  Members members;
  for (const auto add : {add_parameters, add_field_constants, add_scalar_constants,
                         add_endomorphisms, add_lattices}) {
    add(members, declared.curve);
    members.end_paragraph();
  }
  add_equations(members, declared);
  members.end_paragraph();
  add_generators(members, declared.curve);
  return header(fmt::format("#include \"curves/constants.hpp\"\n#include \"{}\"", types_path),
                "pairex::detail",
                fmt::format("template <>\nstruct Constants<pairex::{}> {{\n{}}};\n",
                            declared.declaration.type, members.text()));
}

}  // namespace pairex::generator
