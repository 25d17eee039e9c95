// The tower Fp, Fq = Fp^e, Fp^k = Fq[w]/(w^6 - xi), where e = k/6.
//
// Fq has the basis 1, u (, u^2) with u^e = beta, or for e = 4 the basis 1, u, s, us with u^2 = beta
// and s^2 = s_squared. An element of Fp^k lists its Fq coefficients of w^0 .. w^5.
#pragma once

#include <vector>

#include "tools/reference/declaration.hpp"
#include "tools/reference/field.hpp"

namespace pairex::reference {

struct Tower {
  int beta;
  std::vector<int> s_squared;  // empty unless e = 4
  std::vector<int> xi;
  Field fp, fq, fk;
};

/// Takes what the declaration gives, and for the rest the smallest values that make fields: a
/// negative beta, and non-negative coefficients of least sum. Throws Refusal.
Tower build_tower(const Declaration& declaration, const Integer& p);

}  // namespace pairex::reference
