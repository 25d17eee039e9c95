// One residue in each lane of a vector, in Montgomery form on signed limbs.
//
// Sums do not carry, and products have no final subtraction. That takes spare bits, above p for the
// value and above each limb for its carries. The tests' lane model proves that they suffice.
#pragma once

#include <array>
#include <cstddef>

#include "field/lanes/limb_array.hpp"
#include "field/lanes/radix.hpp"
#include "field/lanes/vector.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// A `Width` that stands for a single limb of an element.
inline constexpr std::size_t one_limb = 0;

template <PrimeModulus M, Vector V>
using RadixOf = LimbRadix<M, V::limb_bits, FmaVector<V>>;

/// `Width` is 1 for elements, 2 for unreduced products, or `one_limb`. Vector i holds limb i of
/// each lane's number.
template <PrimeModulus M, Vector V, std::size_t Width = 1>
struct LaneFp : LimbArray<V, Width == one_limb ? 1 : Width * RadixOf<M, V>::limbs> {
  using Radix = RadixOf<M, V>;
  using Lane = V;
  using OneLimb = LaneFp<M, V, one_limb>;
  static constexpr std::size_t width = Width;
  static constexpr std::size_t size = Width == one_limb ? 1 : Width * Radix::limbs;

  template <Callable<std::size_t> Make>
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
  static constexpr auto known_limbs =
      Radix::convert(Fp<M::p, PortableKernels>::constant(Residue).words);
  template <typename Radix::Field::Value Residue>
  PAIREX_INLINE static constexpr LaneFp known() {
    return splat(known_limbs<Residue>);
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
  PAIREX_INLINE friend auto& limbs_of(LaneFp& a) { return a.limbs; }
  PAIREX_INLINE friend const auto& limbs_of(const LaneFp& a) { return a.limbs; }
};

template <TowerDescription D, Vector V, std::size_t Width = 1>
using LaneFp2 = Extension<LaneFp<D, V, Width>, typename Tower<D>::U>;

/// One round of carries, in all limbs at once. It leaves each limb within a few units of its range.
template <PrimeModulus M, Vector V, std::size_t Width>
PAIREX_INLINE LaneFp<M, V, Width> carried(const LaneFp<M, V, Width>& a) {
  return a.build([&](std::size_t i) PAIREX_FLAT {
    const V kept = i + 1 < a.size ? low_bits(a.limbs[i]) : a.limbs[i];
    return i > 0 ? kept + high_bits(a.limbs[i - 1]) : kept;
  });
}

/// An operand that is ready for the multiplier: the low bits of its limbs are the digits of a
/// positive number.
template <PrimeModulus M, Vector V>
struct Multiplicand {
  std::array<V, RadixOf<M, V>::limbs> digits;
};

/// Carries from each limb to the next in turn. The low bits of the limbs are then the digits, and
/// the last limb has the sign.
template <PrimeModulus M, Vector V>
PAIREX_INLINE LaneFp<M, V> carried_in_turn(LaneFp<M, V> a) {
  PAIREX_UNROLL
  for (std::size_t i = 1; i < a.size; ++i) a.limbs[i] = a.limbs[i] + high_bits(a.limbs[i - 1]);
  return a;
}

/// `a` must not be negative.
template <PrimeModulus M, Vector V>
PAIREX_INLINE Multiplicand<M, V> digits_of(const LaneFp<M, V>& a) {
  const Multiplicand<M, V> number{carried_in_turn(a).limbs};
  expect_one_limb(number.digits.back());
  return number;
}

/// The digits of bias + Sign a, which is positive and congruent to Sign a.
template <int Sign = 1, PrimeModulus M, Vector V>
PAIREX_INLINE Multiplicand<M, V> multiplicand(const LaneFp<M, V>& a) {
  return digits_of(add_times<Sign>(a.splat(RadixOf<M, V>::bias), a));
}

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
