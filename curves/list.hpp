// Going through the curves of this build.
#pragma once

#include <pairex/config.hpp>
#include <tuple>

#include "generated/curves.hpp"

namespace pairex {

/// The curves that PAIREX_CURVES selected. Using any other is a link error.
using Curves = std::tuple<PAIREX_DETAIL_CURVES>;

/// Calls `visit(C{})` for each of `Curves`.
template <std::invocable<std::tuple_element_t<0, Curves>> Visitor>
void for_each_curve(Visitor visit) {
  std::apply([&](auto... curve) { (visit(curve), ...); }, Curves{});
}

}  // namespace pairex
