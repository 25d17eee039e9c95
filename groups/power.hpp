// [s] a in any of the three groups.
#pragma once

#include <cstddef>

#include "glv_gls/power.hpp"
#include "groups/traits.hpp"

namespace pairex::detail {

/// `scalar` is a plain number below r.
template <GroupTraits T, std::size_t S>
auto group_power(const LawElement<typename T::Law>& a, const Words<S>& scalar) {
  constexpr std::size_t dimension = T::lattice.dimension;
  constexpr std::size_t rows = dimension == 8 ? 4 : dimension;
  constexpr std::size_t window = dimension == 2 ? 2 : 1;
  return joint_power<typename T::Law, rows, window>(images<T, dimension>(a), decompose(scalar, T::lattice));
}

}  // namespace pairex::detail
