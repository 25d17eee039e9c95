// Reading one row of a table in constant time, which means reading all of it.
#pragma once

#include <cstddef>
#include <span>

#include "field/lanes/lane_rows.hpp"

namespace pairex::detail {

/// Such rows leave half of the lanes free.
template <class R>
concept HalfRow = InLanes<R> && !R::is_paired && 2 * R::count <= lane_count;

/// Moves the upper half of a table into the free lanes of the lower. Its size is a power of two.
template <HalfRow R>
PAIREX_KERNEL void compact(std::span<R> table) {
  static constexpr LaneWords lower_halves{0, 1, 2, 3, 8, 9, 10, 11};
  for (std::size_t entry = 0; entry < table.size() / 2; ++entry) {
    for (std::size_t i = 0; i < R::vectors; ++i) {
      auto& limbs = coefficient(table[entry].value, i).limbs;
      const auto& above = coefficient(table[table.size() / 2 + entry].value, i).limbs;
      for (std::size_t j = 0; j < limbs.size(); ++j)
        limbs[j] = permute(0xff, lower_halves, limbs[j], above[j]);
    }
  }
}

/// The entry with that number, after `compact`. One vector at a time, to stay in registers.
template <InLanes R>
PAIREX_INLINE R choose(std::span<const R> table, Word number) {
  static constexpr std::array<LaneWords, 2> halves{{{0, 1, 2, 3}, {4, 5, 6, 7}}};
  constexpr auto used = static_cast<LaneSet>((1U << R::count) - 1);
  const std::size_t size = HalfRow<R> ? (table.size() + 1) / 2 : table.size();
  const Word place = HalfRow<R> ? number & (size - 1) : number;
  return {assemble<typename R::Value>([&](std::size_t i) PAIREX_FLAT {
    auto found = coefficient(table[0].value, i);
    for (std::size_t entry = 1; entry < size; ++entry) {
      assign_if(Mask::is_zero(place ^ entry), found, coefficient(table[entry].value, i));
    }
    const Mask is_lower = Mask::is_zero(number ^ place);
    return found.build([&](std::size_t j) PAIREX_FLAT {
      if constexpr (HalfRow<R>) {
        return select(is_lower, permute(used, halves[0], found.limbs[j]),
                      permute(used, halves[1], found.limbs[j]));
      } else {
        return found.limbs[j];
      }
    });
  })};
}

}  // namespace pairex::detail
