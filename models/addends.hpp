#pragma once

namespace pairex::detail {

/// What an addition may assume, to save products. An affine point has Z = 1, or W = 1 in the
/// Hessian model; only the Jacobi quartic and Edwards models have an affine identity.
enum class Addends {
  projective,
  mixed,   // the second is affine
  affine,  // both are
};

}  // namespace pairex::detail
