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

  /// From the Montgomery form on words to that on limbs.
  static consteval Limbs convert(const typename Field::Value& words) {
    constexpr auto r = Field::power_of_two(bits);
    return split(Field::montgomery_product(words, r));
  }
};

/// `Width` is 1 for elements and 2 for unreduced ones.
template <TowerDescription D, Vector V, std::size_t Width = 1>
struct LaneFp {  // NOLINT(cppcoreguidelines-special-member-functions)
  using Radix = Radix52<D>;
  using Lane = V;
  static constexpr std::size_t size = Width * Radix::limbs;

  std::array<V, size> limbs;

  LaneFp() = default;
  /// Were it trivial, g++ would build results elsewhere and copy them into place.
  // NOLINTNEXTLINE(modernize-use-equals-default)
  PAIREX_INLINE constexpr LaneFp(const LaneFp& other) : limbs(other.limbs) {}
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
    return build([&](std::size_t i) PAIREX_FLAT { return V::splat(constant[i]); });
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

/// Adds digit times `others` to `sum`, from that limb upwards.
template <Vector V, std::size_t Size, std::size_t N>
PAIREX_INLINE void add_row(std::array<V, Size>& sum, std::size_t from, V digit,
                           const std::array<V, N>& others) {
  PAIREX_UNROLL
  for (std::size_t j = 0; j < N; ++j) sum[from + j] = add_low(sum[from + j], digit, others[j]);
  PAIREX_UNROLL
  for (std::size_t j = 0; j < N; ++j) {
    sum[from + j + 1] = add_high(sum[from + j + 1], digit, others[j]);
  }
}

/// Adds the multiple of p that clears limb i, and moves that limb's excess up.
template <TowerDescription D, Vector V, std::size_t Size>
PAIREX_INLINE void montgomery_step(std::array<V, Size>& t, std::size_t i) {
  constexpr auto& p = Radix52<D>::p;
  const V m = add_low(V::splat(0), t[i], V::splat(Prime<D::p>::modulus.minus_inverse & limb_mask));
  // The low half of m p[0] rounds the limb up to a multiple of 2^52, so the carry need not wait.
  t[i + 1] = t[i + 1] + add_high(high_bits(t[i] + V::splat(limb_mask)), m, V::splat(p[0]));
  PAIREX_UNROLL
  for (std::size_t j = 1; j < p.size(); ++j) {
    if (p[j] == 0) continue;
    t[i + j] = add_low(t[i + j], m, V::splat(p[j]));
    t[i + j + 1] = add_high(t[i + j + 1], m, V::splat(p[j]));
  }
}

template <TowerDescription D, Vector V>
PAIREX_INLINE LaneFp<D, V, 2> accumulated(const LaneFp<D, V, 2>& sum, const Factor<D, V>& a,
                                          const Factor<D, V>& b) {
  auto total = sum.build([&](std::size_t i) PAIREX_FLAT { return sum.limbs[i]; });
  PAIREX_UNROLL
  for (std::size_t i = 0; i < a.digits.size(); ++i) add_row(total.limbs, i, a.digits[i], b.digits);
  return total.build([&](std::size_t i) PAIREX_FLAT { return total.limbs[i]; });
}

template <TowerDescription D, Vector V>
PAIREX_INLINE LaneFp<D, V, 2> product_inline(const LaneFp<D, V>& a, const LaneFp<D, V>& b) {
  return accumulated(LaneFp<D, V, 2>::zero(), factor(a), factor(b));
}

template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V, 2> product(const LaneFp<D, V>& a, const LaneFp<D, V>& b) {
  return product_inline(a, b);
}

template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V, 2> squared(const LaneFp<D, V>& a) {
  const auto digits = factor(a).digits;
  auto t = LaneFp<D, V, 2>::zero().limbs;
  PAIREX_UNROLL
  for (std::size_t i = 0; i < digits.size(); ++i) {
    PAIREX_UNROLL
    for (std::size_t j = i + 1; j < digits.size(); ++j) {
      t[i + j] = add_low(t[i + j], digits[i], digits[j]);
      t[i + j + 1] = add_high(t[i + j + 1], digits[i], digits[j]);
    }
  }
  return LaneFp<D, V, 2>::build([&](std::size_t i) PAIREX_FLAT {
    const V digit = digits[i / 2];
    return i % 2 == 0 ? add_low(t[i] + t[i], digit, digit) : add_high(t[i] + t[i], digit, digit);
  });
}

template <TowerDescription D, Vector V>
PAIREX_INLINE LaneFp<D, V> reduce_inline(const LaneFp<D, V, 2>& wide) {
  constexpr std::size_t n = Radix52<D>::limbs;
  auto t = wide.build([&](std::size_t i) PAIREX_FLAT { return wide.limbs[i]; }).limbs;
  PAIREX_UNROLL
  for (std::size_t i = 0; i < n; ++i) montgomery_step<D>(t, i);
  return carried(LaneFp<D, V>::build([&](std::size_t i) PAIREX_FLAT { return t[n + i]; }));
}

template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V> reduce(const LaneFp<D, V, 2>& wide) {
  return reduce_inline(wide);
}

/// The same elements, as small as if freshly reduced. The top limb is multiplied by its weight
/// times 2^52 modulo p, and one Montgomery step takes the 2^52 off again.
template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V> tightened(const LaneFp<D, V>& a) {
  using Radix = Radix52<D>;
  static constexpr auto weight = Radix::split(Radix::Field::power_of_two(Radix::bits));
  const auto positive = carried(a + a.splat(Radix::bias));
  const V top = positive.limbs.back();
  expect_52_bits(top);

  auto t = tabulate<Radix::limbs + 1>([](std::size_t) PAIREX_FLAT { return V::splat(0); });
  add_row(t, 0, top, a.splat(weight).limbs);
  montgomery_step<D>(t, 0);
  return carried(a.build([&](std::size_t i) PAIREX_FLAT {
    return i + 1 < Radix::limbs ? t[i + 1] + positive.limbs[i] : t[i + 1];
  }));
}

}  // namespace pairex::detail
