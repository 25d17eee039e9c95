// The constant-time exponentiation loop of every group, model and back end.
#pragma once

#include <cstddef>
#include <span>

#include "glv_gls/table.hpp"

namespace pairex::detail {

/// The sum of [k[i]] bases[i], for numbers below 2^bits with room for a window above them. It uses
/// up `bases` and `k`, and keeps its tables in `entries`.
template <Law G, std::size_t N>
LawElement<G> joint_power(std::span<LawElement<G>> bases, std::span<Words<N>> k, std::size_t bits,
                          Windows windows, std::span<LawElement<G>> entries) {
  const auto [rows, width] = windows;
  const std::size_t size = windows.table_size();
  std::size_t top = 0;  // the lowest column of the last window
  while (top + width <= bits) top += width;

  for (std::size_t row = 0, entry = 0; row < bases.size(); row += rows, entry += size) {
    const auto table = entries.subspan(entry, size);
    fill_table<G>(table, bases.subspan(row, rows));
    if constexpr (PreparingLaw<G>) {
      for (auto& multiple : table) multiple = G::prepare(multiple);
    }
    const Mask was_even = align_signs(k.subspan(row, rows), top + width);
    bases[row] = select(was_even, G::inverse(bases[row]), G::identity());  // the correction
  }

  LawElement<G> sum = G::identity();
  for (std::size_t column = top;; column -= width) {
    for (std::size_t row = 0, entry = 0; row < bases.size(); row += rows, entry += size) {
      const auto term = read_table<G>(entries.subspan(entry, size),
                                      read_columns<N>(k.subspan(row, rows), column, width));
      if constexpr (PreparingLaw<G>) {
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

}  // namespace pairex::detail
