// The lattices that split a scalar for GLV and GLS.
#pragma once

#include <vector>

#include "tools/reference/integer.hpp"

namespace pairex::generator {

using reference::Integer;
using Vector = std::vector<Integer>;

/// The vectors v with sum v[i] lambda^i = 0 mod r.
struct Lattice {
  /// Rows, with signs that make the reciprocals non-negative.
  std::vector<Vector> basis;
  /// The first row of the inverse basis, times 2^precision and rounded.
  Vector reciprocals;
  /// Splitting any scalar in [0, r) with these gives mini-scalars under 2^bits in size.
  unsigned bits;
};

Lattice reduced_lattice(const Integer& lambda, const Integer& r, unsigned dimension,
                        unsigned precision);

}  // namespace pairex::generator
