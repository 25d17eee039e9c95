// How fft.hpp divides its work.
#pragma once

#include <bit>
#include <cstddef>

namespace pairex::detail::inline field {

/// Lanes do not reduce their sums, so after this many levels a transform multiplies by 1.
inline constexpr std::size_t levels_between_reductions = 10;

/// A list whose size is a power of 2, as a matrix that is about square and lies row by row.
struct FftShape {
  std::size_t rows, columns;

  static constexpr FftShape of(std::size_t size) {
    const std::size_t rows = std::size_t{1} << std::countr_zero(size) / 2;
    return {rows, size / rows};
  }
};

/// Some neighbouring columns, or rows, of such a matrix. They fill the lanes a whole number of
/// times.
struct FftPass {
  FftShape shape;
  bool is_on_rows;
  std::size_t first, count;
};

}  // namespace pairex::detail::inline field
