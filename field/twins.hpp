// The `Layout` of two independent operations on 64-bit words. A chain of products mostly waits on
// its own results, so the processor runs a second one in the gaps, and the two share each
// inversion.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "field/batch_inverse.hpp"
#include "field/rows.hpp"

namespace pairex::detail {

template <TowerDescription D, Kernels K, std::size_t Width = 1>
struct TwinFp {
  using Single = Fp<D::p, K, Width>;

  std::array<Single, 2> both;

  template <typename Prime<D::p>::Value Residue>
  static constexpr TwinFp known() {
    return {{Single::template known<Residue>(), Single::template known<Residue>()}};
  }
  static constexpr TwinFp one() { return {{Single::one(), Single::one()}}; }

  PAIREX_KERNEL friend TwinFp operator+(const TwinFp& a, const TwinFp& b) {
    return {a.both + b.both};
  }
  PAIREX_KERNEL friend TwinFp operator-(const TwinFp& a, const TwinFp& b) {
    return {a.both - b.both};
  }
  friend TwinFp operator-(const TwinFp& a) { return TwinFp{} - a; }
  PAIREX_KERNEL friend void assign_if(const Condition auto& condition, TwinFp& target,
                                      const TwinFp& source) {
    for (std::size_t i = 0; i < 2; ++i)
      assign_if(in_lane(condition, i), target.both[i], source.both[i]);
  }

  PAIREX_KERNEL friend Masks<2> is_zero(const TwinFp& a) {
    return across<2>([&](std::size_t i) { return is_zero(a.both[i]); });
  }
  PAIREX_KERNEL friend Masks<2> is_odd(const TwinFp& a) {
    return across<2>([&](std::size_t i) { return is_odd(a.both[i]); });
  }
  friend Masks<2> is_square(const TwinFp& a) {
    return across<2>([&](std::size_t i) { return is_square(a.both[i]); });
  }
  PAIREX_KERNEL friend TwinFp inverse(const TwinFp& a) {
    TwinFp inverses{};
    batch_inverse<Single>(inverses.both, a.both);
    return inverses;
  }
};

template <TowerDescription D, Kernels K>
PAIREX_INLINE TwinFp<D, K, 2> product(const TwinFp<D, K>& a, const TwinFp<D, K>& b) {
  return {product(a.both, b.both)};
}

template <TowerDescription D, Kernels K>
PAIREX_INLINE TwinFp<D, K, 2> squared(const TwinFp<D, K>& a) {
  return {{squared(a.both[0]), squared(a.both[1])}};
}

template <TowerDescription D, Kernels K>
PAIREX_INLINE TwinFp<D, K> reduce(const TwinFp<D, K, 2>& wide) {
  return {reduce(wide.both)};
}

/// A T is an element of any field of the tower, or an array of them.
template <TowerDescription D, Kernels K>
struct Twins : ArrayRows<D, K, TwinFp<D, K>> {
  static constexpr std::size_t width = 2;

  template <std::copyable T, std::size_t N>
  static T join(const std::array<std::array<Words<D::p.size()>, N>, width>& stored) {
    return std::bit_cast<T>(transposed(stored));
  }
  template <std::copyable T, std::size_t N = sizeof(T) / sizeof(TwinFp<D, K>)>
  static auto split(const T& joined) {
    return transposed(std::bit_cast<std::array<std::array<Words<D::p.size()>, width>, N>>(joined));
  }

 private:
  template <std::copyable T, std::size_t Rows, std::size_t Columns>
  static auto transposed(const std::array<std::array<T, Columns>, Rows>& matrix) {
    std::array<std::array<T, Rows>, Columns> result{};
    for (std::size_t i = 0; i < Rows * Columns; ++i)
      result[i / Rows][i % Rows] = matrix[i % Rows][i / Rows];
    return result;
  }
};

}  // namespace pairex::detail
