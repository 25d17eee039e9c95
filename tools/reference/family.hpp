// The four families of curves, and the integers that a seed gives in each.
#pragma once

#include <string_view>
#include <vector>

#include "tools/reference/integer.hpp"

namespace pairex::reference {

enum class Family { bn, bls12, kss18, bls24 };

/// As the enumerator is spelt.
std::string_view family_name(Family family);

/// In either case. Throws Refusal for an unknown name.
Family parse_family(std::string_view name);

unsigned embedding_degree(Family family);

struct Parameters {
  Family family;
  unsigned k;  // the embedding degree
  Integer seed;
  Integer p;
  Integer r;
  Integer trace;  // of the p-power Frobenius map
  Integer ate_loop;
  /// The library's final exponentiation gives the textbook pairing to this power, in [1, r).
  Integer pairing_power;

  Integer curve_order;       // #E(Fp)
  Integer twist_order;       // #E'(Fq), for the sextic twist that holds G2
  Integer cyclotomic_order;  // Phi_k(p)

  /// Hashing takes a point into G1 by this multiple, and into G2 by the sum of these multiples of
  /// its images under psi^0, psi^1 and so on.
  Integer g1_clearing;
  std::vector<Integer> g2_clearing;
};

/// Throws Refusal unless p and r are primes, and r divides each of the three orders exactly once.
Parameters derive_parameters(Family family, const Integer& seed);

}  // namespace pairex::reference
