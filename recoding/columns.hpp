// Sign-aligned columns (Faz-Hernandez, Longa and Sanchez 2014), in closed form.
//
// The first of some mini-scalars, made odd, is written with digits s_i = +-1, and each other with
// digits 0 or s_i. A column then stands for +-(P_0 + some of the other bases), and never for nothing.
//
// If N has the bits where s_i = -1, then k_0 = 2^length - 1 - 2 N. The bits e of another row stand
// for (e & ~N) - (e & N) = (e ^ N) - N, so e = (k + N) ^ N. Both k and N are below 2^(length - 1).
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/natural.hpp"

namespace pairex::detail {

struct Digit {
  Word index;
  Mask negative;
};

/// `Rows` numbers below 2^Bits, read `Window` columns at a time.
template <std::size_t Rows, std::size_t Bits, std::size_t Window>
class Columns {
 public:
  static constexpr std::size_t digits = Bits / Window + 1;

  template <std::size_t N>
  explicit Columns(std::span<const Words<N>, Rows> numbers) : odd_(numbers[0][0] & 1) {
    rows_[0] = slice<words>(numbers[0], 1);
    for (Word& word : rows_[0]) word = ~word;
    rows_[0][(length - 1) / word_bits] &= (Word{1} << (length - 1) % word_bits) - 1;
    for (std::size_t j = 1; j < Rows; ++j) {
      rows_[j] = slice<words>(numbers[j]);
      add_to(rows_[j], rows_[0]);
      for (std::size_t i = 0; i < words; ++i) rows_[j][i] ^= rows_[0][i];
    }
  }

  /// If so, the digits spell a first number that is one too large.
  [[nodiscard]] Mask was_even() const { return Mask::is_zero(odd_); }

  /// From its top, the index lists each column's bits of the other rows, and between two columns
  /// whether their signs differ. The sign is that of the top column.
  [[nodiscard]] Digit operator[](std::size_t position) const {
    const std::size_t top = position * Window + Window - 1;
    Word index = 0;
    for (std::size_t column = top + 1; column-- > position * Window;) {
      if (column < top) index = index << 1 | (bit_at(rows_[0], column) ^ bit_at(rows_[0], column + 1));
      for (std::size_t j = Rows - 1; j > 0; --j) index = index << 1 | bit_at(rows_[j], column);
    }
    return {index, Mask::from_bit(bit_at(rows_[0], top))};
  }

 private:
  static constexpr std::size_t length = digits * Window;
  static constexpr std::size_t words = words_for(length);

  std::array<Words<words>, Rows> rows_{};  // N, and then each e
  Word odd_;
};

}  // namespace pairex::detail
