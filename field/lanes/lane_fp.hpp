// Eight elements of Fp, one in each lane, in Montgomery form on signed limbs of 52 bits.
//
// Sums do not carry and products have no final subtraction. That takes spare bits, above p for the
// value and above each limb for its carries. The tests' `Vector` proves that they suffice.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "field/fp.hpp"
#include "field/lanes/vector.hpp"
#include "field/tower.hpp"

namespace pairex::detail {

/// The constants of one curve in radix 2^52, with R = 2^(52 limbs).
template <TowerDescription D>
struct Radix52 {
  using Field = Prime<D::p>;

  // A factor is a sum of reduced values, with weights that grow with the curve's small constants.
  static constexpr auto weight = static_cast<unsigned>(std::max(D::b, -D::b) * xi_weight<D>);
  static constexpr std::size_t factor_bits = std::max<std::size_t>(12, 5 + std::bit_width(weight));
  static constexpr std::size_t limbs =
      (Field::bits + 2 * factor_bits + 8 + limb_bits - 1) / limb_bits;
  static constexpr std::size_t bits = limbs * limb_bits;
  using Limbs = std::array<Word, limbs>;

  template <std::size_t N>
  PAIREX_INLINE static constexpr Limbs split(const Words<N>& value) {
    return tabulate<limbs>([&](std::size_t i)
                               PAIREX_FLAT { return word_at(value, i * limb_bits) & limb_mask; });
  }

  static constexpr Limbs p = split(D::p);
  /// Each limb of an element below p is at most this.
  static constexpr Limbs largest = tabulate<limbs>(
      [](std::size_t i) { return (i + 1) * limb_bits < Field::bits ? limb_mask : p[i]; });
  /// The multiple of p that makes a factor positive. Its square is about p R / 256, unless its top
  /// limb would then be too small to outweigh the borrows of a factor's terms.
  static constexpr std::size_t bias_shift =
      std::max((bits - Field::bits - 8) / 2,
               std::max(bits - limb_bits + factor_bits + 3, Field::bits) - Field::bits);
  static constexpr Limbs bias =
      split(multiply_low<Field::words + 1>(Words<1>{Word{1} << bias_shift}, D::p));

  static constexpr Word minus_inverse = Field::modulus.minus_inverse & limb_mask;
  /// 1/2^52 modulo p.
  static constexpr Limbs fold = [] {
    auto multiple = multiply_low<Field::words + 1>(Words<1>{minus_inverse}, D::p);
    add_to(multiple, {}, 1);
    return split(slice<Field::words>(multiple, limb_bits));
  }();

  /// From the Montgomery form on words to that on limbs.
  static consteval Limbs convert(const typename Field::Value& words) {
    constexpr auto r = Field::power_of_two(bits);
    return split(Field::montgomery_product(words, r));
  }
};

inline constexpr std::size_t one_limb = 0;

/// `Width` is 1 for elements, 2 for unreduced ones, or `one_limb` for a slice of either.
template <TowerDescription D, Vector V, std::size_t Width = 1>
struct LaneFp {  // NOLINT(cppcoreguidelines-special-member-functions)
  using Radix = Radix52<D>;
  using Lane = V;
  static constexpr std::size_t size = Width == one_limb ? 1 : Width * Radix::limbs;

  std::array<V, size> limbs;

  LaneFp() = default;
  /// Were it trivial, g++ would build results elsewhere and copy them into place.
  PAIREX_INLINE constexpr LaneFp(const LaneFp& other) {  // NOLINT(*-member-init)
    PAIREX_UNROLL
    for (std::size_t i = 0; i < size; ++i) limbs[i] = other.limbs[i];
  }
  LaneFp& operator=(const LaneFp&) = default;

  template <std::invocable<std::size_t> Make>
  PAIREX_INLINE static constexpr LaneFp build(Make make) {
    LaneFp result;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    PAIREX_UNROLL
    for (std::size_t i = 0; i < size; ++i) result.limbs[i] = make(i);
    return result;
  }
  PAIREX_INLINE static LaneFp zero() {
    return build([](std::size_t) PAIREX_FLAT { return V::splat(0); });
  }
  PAIREX_INLINE static constexpr LaneFp splat(const typename Radix::Limbs& constant) {
    return build([&](std::size_t i) PAIREX_FLAT { return V::repeat(constant[i]); });
  }
  template <typename Radix::Field::Value Residue>
  static constexpr auto limbs_of =
      Radix::convert(Fp<D::p, PortableKernels>::constant(Residue).words);
  template <typename Radix::Field::Value Residue>
  PAIREX_INLINE static constexpr LaneFp known() {
    return splat(limbs_of<Residue>);
  }

  PAIREX_INLINE friend LaneFp operator+(const LaneFp& a, const LaneFp& b) {
    return build([&](std::size_t i) PAIREX_FLAT { return a.limbs[i] + b.limbs[i]; });
  }
  PAIREX_INLINE friend LaneFp operator-(const LaneFp& a, const LaneFp& b) {
    return build([&](std::size_t i) PAIREX_FLAT { return a.limbs[i] - b.limbs[i]; });
  }
  PAIREX_INLINE friend LaneFp operator-(const LaneFp& a) { return zero() - a; }
  PAIREX_INLINE friend void assign_if(Mask condition, LaneFp& target, const LaneFp& source) {
    assign_if(condition, target.limbs, source.limbs);
  }
};

/// Each limb hands its excess to the next, all at once, which leaves about 52 bits in each.
template <TowerDescription D, Vector V, std::size_t Width>
PAIREX_INLINE LaneFp<D, V, Width> carried(const LaneFp<D, V, Width>& a) {
  return a.build([&](std::size_t i) PAIREX_FLAT {
    const V kept = i + 1 < a.size ? low_bits(a.limbs[i]) : a.limbs[i];
    return i > 0 ? kept + high_bits(a.limbs[i - 1]) : kept;
  });
}

/// Ready for the multiplier: the low 52 bits of the limbs spell a positive number.
template <TowerDescription D, Vector V>
struct Factor {
  std::array<V, Radix52<D>::limbs> digits;
};

/// `a` must not be negative.
template <TowerDescription D, Vector V>
PAIREX_INLINE Factor<D, V> digits_of(LaneFp<D, V> a) {
  PAIREX_UNROLL
  for (std::size_t i = 1; i < a.size; ++i) a.limbs[i] = a.limbs[i] + high_bits(a.limbs[i - 1]);
  expect_52_bits(a.limbs.back());
  return {a.limbs};
}

template <int Sign = 1, TowerDescription D, Vector V>
PAIREX_INLINE Factor<D, V> factor(const LaneFp<D, V>& a) {
  return digits_of(add_times<Sign>(a.splat(Radix52<D>::bias), a));
}

}  // namespace pairex::detail
