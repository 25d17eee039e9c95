// The `Layout` of two independent operations on 64-bit words. A chain of products mostly waits on
// its own results, so the processor runs a second one in the gaps, and the two share each
// inversion.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "field/batch_inverse.hpp"
#include "field/rows.hpp"
#include "field/square_root.hpp"

namespace pairex::detail {

/// `L` is the back end's layout.
template <Layout L, std::size_t Width = 1>
struct TwinFp {
  using D = typename L::Description;
  using Single = Fp<D::p, typename L::Arithmetic, Width>;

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

template <Layout L>
PAIREX_INLINE TwinFp<L, 2> product(const TwinFp<L>& a, const TwinFp<L>& b) {
  return {product(a.both, b.both)};
}

template <Layout L>
PAIREX_INLINE TwinFp<L, 2> squared(const TwinFp<L>& a) {
  return {{squared(a.both[0]), squared(a.both[1])}};
}

template <Layout L>
PAIREX_INLINE TwinFp<L> reduce(const TwinFp<L, 2>& wide) {
  return {reduce(wide.both)};
}

/// Two lanes of eight are still faster than two chains on words.
template <Layout L, std::size_t N>
  requires L::has_lanes
TwinFp<L> power(const TwinFp<L>& base, const Words<N>& exponent) {
  using Wide = typename L::SideBySide::Fp;
  const auto powers = power(Wide::of({base.both[0], base.both[1]}), exponent).each();
  return {{powers[0], powers[1]}};
}

/// A T is an element of any field of the tower, or an array of them.
template <Layout L>
struct Twins : ArrayRows<typename L::Description, typename L::Arithmetic, TwinFp<L>> {
  using D = typename L::Description;
  static constexpr std::size_t width = 2;

  template <std::copyable T, std::size_t N>
  static T join(const std::array<std::array<Words<D::p.size()>, N>, width>& stored) {
    return std::bit_cast<T>(transposed(stored));
  }
  template <std::copyable T, std::size_t N = sizeof(T) / sizeof(TwinFp<L>)>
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
