// The prices that ship with pairex.
#pragma once

#include "backends/cores.hpp"
#include "planner/prices/prices.hpp"

namespace pairex::detail::inline planner {

/// As generated/built-in.profile holds them.
[[nodiscard]] PriceBook prices_on_zen5();

/// Those prices, scaled to a kind of core. If it has ADX, the calls that `avx2` leaves to `adx`
/// there have the prices of `adx`. Those of `arm` are estimated from counts of instructions.
[[nodiscard]] PriceBook built_in_prices(Core core, bool has_adx);

}  // namespace pairex::detail::inline planner
