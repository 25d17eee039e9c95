// The constant-time exponentiation loop of every group, model and back end.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "glv_gls/decompose.hpp"
#include "glv_gls/table.hpp"

namespace pairex::detail {

/// The sum of [k_i] bases[i]. Each `Rows` of the bases share a table, read `Window` bits at a time.
template <Law G, std::size_t Rows, std::size_t Window, std::size_t Dimension, std::size_t Bits>
  requires(Dimension % Rows == 0)
LawElement<G> joint_power(std::array<LawElement<G>, Dimension> bases,
                          const MiniScalars<Dimension, Bits>& k) {
  using Digits = Columns<Rows, Bits, Window>;
  constexpr std::size_t parts = Dimension / Rows;
  for (std::size_t i = 0; i < Dimension; ++i) invert_if<G>(Mask::from_bit(k.sign_bits[i]), bases[i]);

  const auto digits = tabulate<parts>([&]<std::size_t I>(Index<I>) {
    return Digits(std::span(k.magnitudes).template subspan<I * Rows, Rows>());
  });
  const auto tables = tabulate<parts>([&]<std::size_t I>(Index<I>) {
    return Table<G, Rows, Window>(std::span(bases).template subspan<I * Rows, Rows>());
  });

  constexpr std::size_t top = Digits::digits - 1;
  LawElement<G> sum = tables[0].select(digits[0][top]);
  for (std::size_t position = top + 1; position-- > 0;) {
    if (position < top) double_repeatedly<G>(sum, Window);
    for (std::size_t part = position < top ? 0 : 1; part < parts; ++part) {
      sum = G::combine(sum, tables[part].select(digits[part][position]));
    }
  }
  for (std::size_t part = 0; part < parts; ++part) {
    sum = G::combine(sum, select(digits[part].was_even(), G::inverse(bases[part * Rows]), G::identity()));
  }
  return sum;
}

}  // namespace pairex::detail
