// Every value that a digit of `Columns` can stand for, read without revealing which.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "glv_gls/law.hpp"
#include "recoding/columns.hpp"

namespace pairex::detail {

template <Law G, std::size_t Rows, std::size_t Window>
class Table {
  using Element = LawElement<G>;
  static constexpr std::size_t column_size = std::size_t{1} << (Rows - 1);

 public:
  static constexpr std::size_t size = std::size_t{1} << (Rows * Window - 1);

  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): every entry is written
  explicit Table(std::span<const Element, Rows> bases) {
    entries_[0] = bases[0];
    for (std::size_t j = 1, filled = 1; j < Rows; ++j, filled *= 2) {
      for (std::size_t i = 0; i < filled; ++i) entries_[filled + i] = G::combine(entries_[i], bases[j]);
    }
    if constexpr (Window > 1) widen();
  }

  [[nodiscard]] PAIREX_KERNEL Element select(Digit digit) const {
    Element chosen = entries_[0];
    for (std::size_t i = 1; i < size; ++i) assign_if(Mask::is_zero(digit.index ^ i), chosen, entries_[i]);
    assign_if(digit.negative, chosen, G::inverse(chosen));
    return chosen;
  }

 private:
  /// Puts further columns on top: each entry becomes 2^i times a column, plus or minus an old one.
  void widen() {
    auto tops = tabulate<column_size>([&](std::size_t i) { return entries_[i]; });
    for (std::size_t filled = column_size; filled < size; filled *= 2 * column_size) {
      for (Element& top : tops) top = G::twice(top);
      for (std::size_t i = 0; i < filled; ++i) {
        const std::array lower{entries_[i], G::inverse(entries_[i])};
        for (std::size_t j = 0; j < 2 * column_size; ++j) {
          entries_[j * filled + i] = G::combine(tops[j / 2], lower[j % 2]);
        }
      }
    }
  }

  std::array<Element, size> entries_;
};

}  // namespace pairex::detail
