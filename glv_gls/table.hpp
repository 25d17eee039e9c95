// Every value that a digit of sign-aligned columns can stand for, read without revealing which.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "glv_gls/law.hpp"
#include "glv_gls/windows.hpp"
#include "recoding/columns.hpp"

namespace pairex::detail {

/// The size of `table` says how many columns a digit has.
template <Law G>
void fill_table(std::span<LawElement<G>> table, std::span<const LawElement<G>> bases) {
  std::size_t filled = 1;
  table[0] = bases[0];
  for (const auto& base : bases.subspan(1)) {
    for (std::size_t i = 0; i < filled; ++i) table[filled + i] = G::combine(table[i], base);
    filled *= 2;
  }
  if (filled == table.size()) return;

  // Further columns go on top: each entry becomes 2^i times a column, plus or minus an old entry.
  std::array<LawElement<G>, 1U << (Windows::widest / 2 - 1)> room;  // NOLINT(*-member-init)
  const auto tops = std::span(room).first(filled);
  std::ranges::copy(table.first(filled), tops.begin());
  for (; filled < table.size(); filled *= 2 * tops.size()) {
    for (auto& top : tops) top = G::twice(top);
    for (std::size_t i = 0; i < filled; ++i) {
      const std::array lower{table[i], G::inverse(table[i])};
      for (std::size_t j = 0; j < 2 * tops.size(); ++j) {
        table[j * filled + i] = G::combine(tops[j / 2], lower[j % 2]);
      }
    }
  }
}

template <class Entry>
concept Compacting = requires(std::span<Entry> table) { compact(table); };

/// In each lane, the entry that its digit names. The digit's sign is left to the caller, and so
/// is `compact`, for rows that have it.
template <std::copyable Entry, std::size_t Width>
PAIREX_KERNEL Entry read_table(std::span<const Entry> table,
                               const std::array<Digit, Width>& digits) {
  if constexpr (requires { choose(table, digits[0].index); }) {
    return choose(table, digits[0].index);
  } else if constexpr (Width == 1) {
    Entry chosen = table[0];
    for (std::size_t i = 1; i < table.size(); ++i) {
      assign_if(Mask::is_zero(digits[0].index ^ i), chosen, table[i]);
    }
    return chosen;
  } else {
    const auto indexes = tabulate<Width>([&](std::size_t lane) { return digits[lane].index; });
    std::array<Masks<Width>, Windows::most_entries> masks;  // NOLINT(*-member-init)
    for (std::size_t i = 0; i < table.size(); ++i) masks[i] = Masks<Width>::are_equal(indexes, i);
    return GroundOf<typename Entry::value_type>::Rows::choose(table, masks.data());
  }
}

template <std::size_t Width>
PAIREX_INLINE Condition auto signs_of(const std::array<Digit, Width>& digits) {
  return across<Width>([&](std::size_t lane) { return digits[lane].negative; });
}

}  // namespace pairex::detail
