// Products and Montgomery's reduction on lanes.
//
// Both go column by column, from the lowest limb up. The next step's carries start from there too,
// so it can begin while the multiplier is still busy with the top.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>

#include "field/lanes/lane_fp.hpp"

namespace pairex::detail {

/// A sum of halves of products. Each waits for the one before, so there are two sums.
template <Vector V>
struct Column {
  V low = V::splat(0), high = V::splat(0);

  [[nodiscard]] PAIREX_INLINE V total() const { return low + high; }

  /// Adds what a b has in limb k.
  template <TowerDescription D>
  PAIREX_INLINE Column& add(const Factor<D, V>& a, const Factor<D, V>& b, std::size_t k) {
    constexpr std::size_t n = Radix52<D>::limbs;
    PAIREX_UNROLL
    for (std::size_t i = 0; i < n; ++i) {
      if (i <= k && k - i < n) low = add_low(low, a.digits[i], b.digits[k - i]);
      if (i < k && k - i <= n) high = add_high(high, a.digits[i], b.digits[k - i - 1]);
    }
    return *this;
  }

  /// Adds what `digit` times the constant has in limb k.
  template <std::size_t N>
  PAIREX_INLINE Column& add(V digit, const std::array<Word, N>& constant, std::size_t k) {
    if (k < N && constant[k] != 0) low = add_low(low, digit, V::repeat(constant[k]));
    if (k > 0 && k <= N && constant[k - 1] != 0)
      high = add_high(high, digit, V::repeat(constant[k - 1]));
    return *this;
  }
};

/// Divides by 2^(52 Steps), modulo p, the number whose limb k is `limb(k)`. It asks for each once.
///
/// Montgomery's step makes every limb wait for a quotient. So all but the last of the low limbs
/// move up as multiples of 1/2^52 instead, as in Orup (1995).
template <std::size_t Steps, TowerDescription D, Vector V, std::invocable<std::size_t> Limb>
PAIREX_INLINE LaneFp<D, V> divided(Limb limb) {
  using Radix = Radix52<D>;
  std::array<V, Steps> low;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const auto folded = [&](std::size_t k) PAIREX_FLAT {
    Column<V> column;
    PAIREX_UNROLL
    for (std::size_t i = 0; i + 1 < Steps; ++i) {
      if (i + 1 < k) column.add(low[i], Radix::fold, k - i - 1);
    }
    return limb(k) + column.total();
  };
  low[0] = limb(0);
  PAIREX_UNROLL
  for (std::size_t k = 1; k < Steps; ++k) {
    low[k] = add_low(folded(k), low[k - 1], V::repeat(Radix::fold[0])) + high_bits(low[k - 1]);
  }

  const V quotient = add_low(V::splat(0), low.back(), V::repeat(Radix::minus_inverse));
  return LaneFp<D, V>::build([&](std::size_t k) PAIREX_FLAT {
    V sum = folded(Steps + k);
    // The quotient's lowest product rounds the last low limb up, so its carry need not wait.
    if (k == 0) sum = sum + high_bits(low.back() + V::repeat(limb_mask));
    if (k + 1 < Radix::limbs && Radix::p[k + 1] != 0)
      sum = add_low(sum, quotient, V::repeat(Radix::p[k + 1]));
    return Radix::p[k] == 0 ? sum : add_high(sum, quotient, V::repeat(Radix::p[k]));
  });
}

/// x y, with limbs that have not been carried.
template <TowerDescription D, Vector V>
PAIREX_INLINE LaneFp<D, V> times_uncarried(const LaneFp<D, V>& x, const LaneFp<D, V>& y) {
  const auto a = factor(x), b = factor(y);
  return divided<Radix52<D>::limbs, D, V>(
      [&](std::size_t k) PAIREX_FLAT { return Column<V>().add(a, b, k).total(); });
}

template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V> operator*(const LaneFp<D, V>& x, const LaneFp<D, V>& y) {
  return carried(times_uncarried(x, y));
}

/// sum + a b.
template <TowerDescription D, Vector V>
PAIREX_INLINE LaneFp<D, V, 2> accumulated(const LaneFp<D, V, 2>& sum, const Factor<D, V>& a,
                                          const Factor<D, V>& b) {
  return sum.build([&](std::size_t k)
                       PAIREX_FLAT { return Column<V>{sum.limbs[k]}.add(a, b, k).total(); });
}

template <TowerDescription D, Vector V>
PAIREX_INLINE LaneFp<D, V, 2> product_inline(const LaneFp<D, V>& a, const LaneFp<D, V>& b) {
  return accumulated(LaneFp<D, V, 2>::zero(), factor(a), factor(b));
}

template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V, 2> product(const LaneFp<D, V>& a, const LaneFp<D, V>& b) {
  return product_inline(a, b);
}

/// What a^2 has in limb k.
template <TowerDescription D, Vector V>
PAIREX_INLINE V square_column(const Factor<D, V>& a, std::size_t k) {
  constexpr std::size_t n = Radix52<D>::limbs;
  Column<V> cross;
  PAIREX_UNROLL
  for (std::size_t i = 0; i < n; ++i) {
    if (2 * i < k && k - i < n) cross.low = add_low(cross.low, a.digits[i], a.digits[k - i]);
    if (2 * i + 1 < k && k - i <= n)
      cross.high = add_high(cross.high, a.digits[i], a.digits[k - i - 1]);
  }
  const V twice = cross.total() + cross.total(), digit = a.digits[k / 2];
  return k % 2 == 0 ? add_low(twice, digit, digit) : add_high(twice, digit, digit);
}

template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V, 2> squared(const LaneFp<D, V>& x) {
  const auto a = factor(x);
  return LaneFp<D, V, 2>::build([&](std::size_t k) PAIREX_FLAT { return square_column(a, k); });
}

/// x^(2^count), for a count above 0. A square is not negative, so only the first needs a bias.
template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V> square_repeatedly(const LaneFp<D, V>& x, std::size_t count) {
  for (auto a = factor(x);;) {
    const auto next = divided<Radix52<D>::limbs, D, V>(
        [&](std::size_t k) PAIREX_FLAT { return square_column(a, k); });
    if (--count == 0) return carried(next);
    a = digits_of(next);
  }
}

template <TowerDescription D, Vector V>
PAIREX_KERNEL LaneFp<D, V> reduce(const LaneFp<D, V, 2>& wide) {
  return carried(
      divided<Radix52<D>::limbs, D, V>([&](std::size_t k) PAIREX_FLAT { return wide.limbs[k]; }));
}

/// Takes the elements down to a few p, plus the weight of the top limb. The top limb is multiplied
/// by its weight times 2^52 modulo p, and one Montgomery step takes the 2^52 off again.
template <TowerDescription D, Vector V>
PAIREX_KERNEL void tighten(LaneFp<D, V>& a) {
  using Radix = Radix52<D>;
  static constexpr auto weight = Radix::split(Radix::Field::power_of_two(Radix::bits));
  const auto positive = carried(a + a.splat(Radix::bias));
  const V top = positive.limbs.back();
  expect_52_bits(top);
  const auto small = carried(divided<1, D, V>([&](std::size_t k) PAIREX_FLAT {
    const bool has_limb = k > 0 && k < Radix::limbs;  // NOLINT(misc-redundant-expression)
    return Column<V>{has_limb ? positive.limbs[k - 1] : V::splat(0)}.add(top, weight, k).total();
  }));
  PAIREX_UNROLL
  for (std::size_t i = 0; i < a.size; ++i) a.limbs[i] = small.limbs[i];
}

template <TowerDescription D, Vector V>
PAIREX_INLINE LaneFp<D, V> tightened(const LaneFp<D, V>& a) {
  LaneFp<D, V> result = a;
  tighten(result);
  return result;
}

}  // namespace pairex::detail
