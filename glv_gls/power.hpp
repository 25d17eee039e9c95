// The constant-time exponentiation loop of every group, model and back end.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "glv_gls/table.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline glv_gls::inline PAIREX_ISA {

/// Computes the sum of [k[i]] bases[i], by the sign-aligned columns of recoding/columns.hpp. Each
/// k[i] is below 2^bits, or twice that in windows of one row, and its words have room for one more
/// window. Each operation of the layout has its own `k`. The call overwrites `bases` and `k`, and
/// keeps its tables in `entries`.
template <Law G, std::size_t N, std::size_t Width>
LawElement<G> joint_power(std::span<LawElement<G>> bases,
                          const std::array<std::span<Words<N>>, Width>& k, std::size_t bits,
                          Windows windows, std::span<LawElement<G>> entries) {
  const std::size_t rows = windows.rows, width = windows.width;
  const std::size_t size = windows.table_size();
  std::size_t top = 0;  // the lowest column of the last window
  while (top + width <= bits) top += width;

  for (std::size_t row = 0, entry = 0; row < bases.size(); row += rows, entry += size) {
    const auto table = entries.subspan(entry, size);
    fill_table<G>(table, bases.subspan(row, rows));
    if constexpr (G::traits.prepares_addends) {
      for (auto& multiple : table) multiple = G::prepare(multiple);
    }
    if constexpr (fills_half_of_lanes<LawElement<G>>) pack_halves(table);
    const auto was_even = across<Width>(
        [&](std::size_t lane) { return align_signs(k[lane].subspan(row, rows), top + width); });
    // The recoding adds 1 to an even k[row], so that base is subtracted again at the end.
    bases[row] = select(was_even, G::inverse(bases[row]), G::identity());
  }

  LawElement<G> sum = G::identity();
  for (std::size_t column = top;; column -= width) {
    for (std::size_t row = 0, entry = 0; row < bases.size(); row += rows, entry += size) {
      const auto digits = tabulate<Width>([&](std::size_t lane) {
        return read_columns<N>(k[lane].subspan(row, rows), column, width);
      });
      auto term = read_table<LawElement<G>>(entries.subspan(entry, size), digits);
      invert_if<G>(signs_of(digits), term);
      if constexpr (G::traits.prepares_addends) {
        sum = G::combine_prepared(sum, term);
      } else if (column == top && row == 0) {
        sum = term;
      } else {
        sum = G::combine(sum, term);
      }
    }
    if (column == 0) break;
    double_repeatedly<G>(sum, width);
  }
  for (std::size_t row = 0; row < bases.size(); row += rows) sum = G::combine(sum, bases[row]);
  return sum;
}

}  // namespace pairex::detail::inline glv_gls::inline PAIREX_ISA
PAIREX_ISA_END
