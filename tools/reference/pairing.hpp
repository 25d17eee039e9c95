// The optimal ate pairing (Vercauteren, 2010), straight from its definition.
#pragma once

#include <vector>

#include "tools/reference/curve.hpp"

namespace pairex::reference {

/// Coefficients c with sum c[i] p^i = 0 mod r.
std::vector<Integer> optimal_vector(const Curve& curve);

/// The textbook value in Fp^k, for p in G1 and q in G2: the exponent is exactly (p^k - 1)/r.
Element optimal_ate(const Curve& curve, const Point& p, const Point& q);

/// What the library's `pair` returns: `optimal_ate` to the power `curve.pairing_power`.
Element pair(const Curve& curve, const Point& p, const Point& q);

}  // namespace pairex::reference
