// Membership tests by endomorphisms (Dai, Lin, Zhao and Zhou, 2023).
//
// If an endomorphism acts on the order-r group as lambda, then for every v in lambda's lattice,
// sum v[i] endomorphism^i kills that group. A relation is such a v that kills nothing else.
#pragma once

#include "tools/generator/lattice.hpp"
#include "tools/reference/family.hpp"

namespace pairex::generator {

/// Each is the cheapest that is provably sound among the small combinations of the basis rows,
/// or (r, 0, ..) if none is.
struct Relations {
  Vector g1;  // of (x, y) -> (zeta x, y), in E(Fp)
  Vector g2;  // of psi, in E'(Fq)
  Vector gt;  // of the Frobenius map, in the cyclotomic subgroup
};

Relations find_relations(const reference::Parameters& curve, const Lattice& glv,
                         const Lattice& gls);

}  // namespace pairex::generator
