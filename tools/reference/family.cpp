#include "tools/reference/family.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>
#include <vector>

#include "tools/reference/refusal.hpp"

namespace pairex::reference {
namespace {

constexpr unsigned max_field_bits = 1280;

struct Polynomial {
  std::vector<int> coefficients;  // highest first
  int denominator = 1;

  /// Meaningful for the seeds that the family admits, where the division is exact.
  Integer operator()(const Integer& x) const {
    Integer value = 0;
    for (const int coefficient : coefficients) value = value * x + coefficient;
    return value / denominator;
  }
};

struct Definition {
  Family family;
  std::string_view name;
  unsigned k;
  // Only a seed that is `residue` modulo `modulus` makes p and r integers prime to 6.
  int residue, modulus;
  Polynomial p, r, trace, ate_loop, pairing_power;
  // Wahby and Boneh (2019) for G1 of BLS curves. For G2, Budroni and Pintore (2017) on those, and
  // Fuentes-Castaneda, Knapp and Rodriguez-Henriquez (2011) on the others.
  Polynomial g1_clearing;
  std::vector<Polynomial> g2_clearing;
};

const std::array<Definition, 4>& definitions() {
  static const std::array<Definition, 4> table{{
      // Barreto and Naehrig, 2005.
      {.family = Family::bn,
       .name = "bn",
       .k = 12,
       .residue = 0,
       .modulus = 1,
       .p = {{36, 36, 24, 6, 1}},
       .r = {{36, 36, 18, 6, 1}},
       .trace = {{6, 0, 1}},
       .ate_loop = {{6, 2}},
       .pairing_power = {{12, 6, 2, 0}},
       .g1_clearing = {{1}},
       .g2_clearing = {{{1, 0}}, {{3, 0}}, {{1, 0}}, {{1}}}},
      // Barreto, Lynn and Scott, 2002: p = (x - 1)^2 r/3 + x.
      {.family = Family::bls12,
       .name = "bls12",
       .k = 12,
       .residue = 1,
       .modulus = 3,
       .p = {{1, -2, 0, 2, 0, 1, 1}, 3},
       .r = {{1, 0, -1, 0, 1}},
       .trace = {{1, 1}},
       .ate_loop = {{1, 0}},
       .pairing_power = {{3}},
       .g1_clearing = {{-1, 1}},
       .g2_clearing = {{{1, -1, -1}}, {{1, -1}}, {{2}}}},
      // Kachisa, Schaefer and Scott, 2008.
      {.family = Family::kss18,
       .name = "kss18",
       .k = 18,
       .residue = 14,
       .modulus = 42,
       .p = {{1, 5, 7, 37, 188, 259, 343, 1763, 2401}, 21},
       .r = {{1, 0, 0, 37, 0, 0, 343}, 343},
       .trace = {{1, 0, 0, 16, 7}, 7},
       .ate_loop = {{1, 0}},
       .pairing_power = {{3, 0, 0}, 49},
       .g1_clearing = {{49, 245, 343}, 3},
       .g2_clearing =
           {{{5, 18}}, {{1, 3, 0, 1}}, {{-3, -8, 0}}, {{3, 1}}, {{-1, 0, -2}}, {{1, 5, 0}}}},
      {.family = Family::bls24,
       .name = "bls24",
       .k = 24,
       .residue = 1,
       .modulus = 3,
       .p = {{1, -2, 1, 0, -1, 2, -1, 0, 1, 1, 1}, 3},
       .r = {{1, 0, 0, 0, -1, 0, 0, 0, 1}},
       .trace = {{1, 1}},
       .ate_loop = {{1, 0}},
       .pairing_power = {{3}},
       .g1_clearing = {{-1, 1}},
       .g2_clearing = {{{1, -1, 0, 0, -1}}, {{1, -1, 0, 0}}, {{1, -1, 0}}, {{1, -1}}, {{2}}}},
  }};
  return table;
}

const Definition& definition_of(Family family) {
  return *std::ranges::find(definitions(), family, &Definition::family);
}

/// The trace of the p^e-power Frobenius map: a Lucas sequence.
Integer extension_trace(const Integer& p, const Integer& trace, unsigned e) {
  Integer previous = 2, current = trace;
  for (unsigned i = 1; i < e; ++i) {
    previous = std::exchange(current, trace * current - p * previous);
  }
  return current;
}

/// With t^2 - 4q = -3f^2, the two sextic twists over Fq have traces (t + 3f)/2 and (t - 3f)/2, and
/// r divides the order of one (Hess, Smart and Vercauteren, 2006).
Integer sextic_twist_order(const Integer& q, const Integer& t, const Integer& r) {
  const Integer f = sqrt((4 * q - t * t) / 3);
  const Integer order = q + 1 - (t + 3 * f) / 2;
  return order % r == 0 ? order : order + 3 * f;
}

}  // namespace

std::string_view family_name(Family family) { return definition_of(family).name; }

Family parse_family(std::string_view name) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  for (const Definition& definition : definitions()) {
    if (std::ranges::equal(name, definition.name, {}, lower)) return definition.family;
  }
  throw Refusal("\"{}\" is unknown: the families are bn, bls12, kss18 and bls24", name);
}

unsigned embedding_degree(Family family) { return definition_of(family).k; }

Parameters derive_parameters(Family family, const Integer& seed) {
  const Definition& definition = definition_of(family);
  if (mod(seed, definition.modulus) != definition.residue) {
    throw Refusal(
        "p or r is not an integer, or is a multiple of 2 or 3: a {} seed must be {} mod {}",
        definition.name, definition.residue, definition.modulus);
  }
  const Integer p = definition.p(seed);
  const Integer r = definition.r(seed);
  if (bit_length(p) > max_field_bits) {
    throw Refusal("the seed is too large: p has {} bits, and the limit is {}", bit_length(p),
                  max_field_bits);
  }
  if (!is_prime(p)) throw Refusal("the seed gives p = 0x{}, which is not prime", hex_digits(p));
  if (!is_prime(r)) throw Refusal("the seed gives r = 0x{}, which is not prime", hex_digits(r));

  const unsigned e = definition.k / 6;
  const Integer q = pow(p, e);
  const Integer trace = definition.trace(seed);
  std::vector<Integer> g2_clearing(definition.g2_clearing.size());
  std::ranges::transform(definition.g2_clearing, g2_clearing.begin(),
                         [&](const Polynomial& multiple) { return multiple(seed); });
  const Parameters parameters{.family = family,
                              .k = definition.k,
                              .seed = seed,
                              .p = p,
                              .r = r,
                              .trace = trace,
                              .ate_loop = definition.ate_loop(seed),
                              .pairing_power = mod(definition.pairing_power(seed), r),
                              .curve_order = p + 1 - trace,
                              .twist_order = sextic_twist_order(q, extension_trace(p, trace, e), r),
                              .cyclotomic_order = q * q - q + 1,
                              .g1_clearing = definition.g1_clearing(seed),
                              .g2_clearing = g2_clearing};
  for (const Integer& order :
       {parameters.curve_order, parameters.twist_order, parameters.cyclotomic_order}) {
    if (gcd(order, r * r) != r) throw Refusal("the seed gives a group whose cofactor r divides");
  }
  return parameters;
}

}  // namespace pairex::reference
