// Going through the curves of this build.
#pragma once

#include <concepts>
#include <pairex/config.hpp>
#include <tuple>

#include "generated/curves.hpp"

namespace pairex {

/// The curves that PAIREX_CURVES selected. Using any other does not compile.
using Curves = std::tuple<PAIREX_DETAIL_CURVES>;

namespace detail::inline curves {

template <Curve C>
inline constexpr bool is_absent = []<Curve... Absent>(std::tuple<Absent...>) {
  return (std::same_as<C, Absent> || ...);
}(std::tuple<PAIREX_DETAIL_ABSENT_CURVES>());

/// True, or else it stops the compiler with a plain message, long before the linker would.
template <Curve C>
consteval bool require_built() {
  static_assert(!is_absent<C>,
                "This pairex was built without that curve. Add its name to the CMake option "
                "PAIREX_CURVES, and rebuild pairex.");
  return true;
}

}  // namespace detail::inline curves

/// Calls `visit(C{})` for each of `Curves`.
template <std::invocable<std::tuple_element_t<0, Curves>> Visitor>
void for_each_curve(Visitor visit) {
  std::apply([&](auto... curve) { (visit(curve), ...); }, Curves{});
}

}  // namespace pairex
