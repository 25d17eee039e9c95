// The calls that are timed and priced.
#pragma once

#include <array>
#include <span>
#include <string>

#include "core/tally.hpp"

namespace pairex::detail::inline planner {

/// The name of a call in `pairex bench` and in profiles, without the length of its list.
[[nodiscard]] std::string name_of(Call call, Group group);

[[nodiscard]] constexpr bool is_on_pairs(Call call) {
  return call >= Call::pair && call <= Call::final_exponentiation;
}

[[nodiscard]] constexpr bool is_batch(Call call) {
  return call == Call::batch_power || call == Call::batch_encode || call == Call::batch_decode ||
         call == Call::batch_hash || call == Call::batch_pair;
}

/// Whether the call's price is a fitted function of the length of its list. A batch is not fitted:
/// the profile holds its price per item.
[[nodiscard]] constexpr bool is_fitted(Call call) {
  return call == Call::fixed_powers || call == Call::multi_exp || call == Call::multi_exp_vartime ||
         call == Call::pair_product || call == Call::pair_product_prepared || call == Call::fft;
}

/// The operations that a profile lists, in the order of the file. The price of any other `Work` is
/// derived from these.
[[nodiscard]] std::span<const Work> priced_work();

/// Whether a profile may lack the price, which is then estimated from another.
[[nodiscard]] constexpr bool is_optional(Call call) { return call >= Call::scalar_sum; }

/// The other calls that have a name of their own.
inline constexpr std::array<Work, 4> derived_work{{{Call::miller_loop},
                                                   {Call::short_power, Group::g1},
                                                   {Call::short_power, Group::g2},
                                                   {Call::short_power, Group::gt}}};

}  // namespace pairex::detail::inline planner
