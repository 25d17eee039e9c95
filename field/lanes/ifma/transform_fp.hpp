// Independent residues, one in each lane, with just the arithmetic of a fast Fourier transform.
//
// A butterfly multiplies by a twiddle below p, and adds the product to one value and subtracts it
// from another. So values grow by only 3p at each level, as in Harvey (2014). That takes far fewer
// spare bits than `BatchFp` has, and so one limb fewer on most curves.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "field/fft_shape.hpp"
#include "field/lanes/ifma/lane_products.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// A value starts below 3p, and one more p leaves room for the carries.
template <PrimeModulus M>
struct TransformModulus {
  static constexpr const auto& p = M::p;
  static constexpr Word most_multiple = 3 + 3 * levels_between_reductions + 1;
};

template <PrimeModulus Modulus, IfmaVector V>
struct TransformFp {
  using M = TransformModulus<Modulus>;
  using Limbs = LaneFp<M, V>;
  using Radix = typename Limbs::Radix;
  using Field = Prime<M::p>;
  using S = typename Field::Value;

  Limbs lanes;

  static constexpr TransformFp one() { return {Limbs::template known<S{1}>()}; }

  // These three are those of `Fft`. The first two give numbers below p.
  PAIREX_INLINE static TransformFp load(const std::array<const S*, V::lane_count>& places) {
    const auto limbs = V::split(places, Radix::largest);
    return {Limbs::build([&](std::size_t i) PAIREX_FLAT { return limbs[i]; })};
  }
  PAIREX_KERNEL static TransformFp load_factor(const std::array<const S*, V::lane_count>& places) {
    static constexpr auto scale =
        Radix::split(Field::power_of_two(2 * Radix::bits - Field::words * word_bits));
    // The way through words shows the lane model that the top limb is that of a number below p.
    std::array<S, V::lane_count> words{};
    store(tabulate<V::lane_count>([&](std::size_t i) { return &words[i]; }),
          load(places) * TransformFp{Limbs::splat(scale)});
    return load(tabulate<V::lane_count>([&](std::size_t i) -> const S* { return &words[i]; }));
  }
  PAIREX_KERNEL static void store(const std::array<S*, V::lane_count>& places,
                                  const TransformFp& a) {
    // x - 2p, plus p for each of x - p and x - 2p that is negative.
    const Limbs p = Limbs::splat(Radix::p), less = (a * one()).lanes - p, least = less - p;
    const auto sign = [](const Limbs& x)
                          PAIREX_FLAT { return high_bits(carried_in_turn(x).limbs.back()); };
    const V count = V::splat(0) - sign(less) - sign(least);
    const Limbs digits = carried_in_turn(Limbs::build([&](std::size_t k) PAIREX_FLAT {
      return Column<V>(least.limbs[k]).add(count, Radix::p, k).total();
    }));
    V::join(places, Limbs::build([&](std::size_t i) PAIREX_FLAT {
                      return low_bits(digits.limbs[i]);
                    }).limbs);
  }

  /// For a `twiddle` from `load_factor` or `one`. As x < R, the result is below 3p: one p each from
  /// x, from Orup's folding and from Montgomery's step.
  PAIREX_INLINE friend TransformFp operator*(const TransformFp& x, const TransformFp& twiddle) {
    const Multiplicand<M, V> a = digits_of(x.lanes), b{twiddle.lanes.limbs};
    return {montgomery_reduce<Radix::limbs, M, V>(
        [&](std::size_t k) PAIREX_FLAT { return Column<V>().add(a, b, k).total(); })};
  }

  // For a `term` that is a product, or comes from `load`.
  PAIREX_INLINE friend TransformFp operator+(const TransformFp& x, const TransformFp& term) {
    return {x.lanes + term.lanes};
  }
  PAIREX_INLINE friend TransformFp operator-(const TransformFp& x, const TransformFp& term) {
    return {x.lanes + Limbs::splat(bias) - term.lanes};
  }

 private:
  /// 3p, or a larger multiple where the top limb of p is too small to outweigh the borrows. There,
  /// R has most of a limb to spare.
  static constexpr std::size_t bias_shift =
      std::max((Radix::limbs - 1) * V::limb_bits + 16, Field::bits) - Field::bits;
  static constexpr auto bias =
      Radix::split(multiply_low<Field::words + 1>(Words<1>{Word{3} << bias_shift}, M::p));
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
