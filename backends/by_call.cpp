#include "backends/by_call.hpp"

#include <algorithm>

#include "backends/generated/left_to_adx.hpp"

namespace pairex::detail::inline back_ends {
namespace {

/// Calls that share a table or a routine must run on one back end, so they share a row.
Call call_of_row(Call call) {
  using enum Call;
  if (call == fixed_table || call == fixed_powers) return fixed_power;
  if (call == short_power) return power;
  if (call == decode_t2 || call == decode_t6) return decode;
  return call >= pair && call <= final_exponentiation && call != batch_pair ? pair_product : call;
}

}  // namespace

bool is_left_to_adx(Core core, std::string_view curve, const Work& work) {
  static_assert(std::ranges::is_sorted(left_to_adx, {}, &LeftToAdx::key));
  const auto rows = std::ranges::equal_range(
      left_to_adx, std::pair(call_of_row(work.call), work.group), {}, &LeftToAdx::key);
  const auto* row = std::ranges::find(rows, curve, &LeftToAdx::curve);
  return row != rows.end() && work.size <= row->longest.at(static_cast<std::size_t>(core));
}

}  // namespace pairex::detail::inline back_ends
