// The constants of a prime modulus on limbs of a given size.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "field/tower.hpp"
#include "field/words/fp.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// The largest small constant by which formulas multiply an element between two products. On a
/// curve it comes from b and xi.
template <PrimeModulus M>
inline constexpr unsigned largest_weight = 1;
template <PrimeModulus M>
  requires TowerDescription<M>
inline constexpr unsigned largest_weight<M> = std::max(M::b, -M::b) * xi_weight<M>;

/// With B = 2^LimbBits, elements are in Montgomery form for R = B^steps. `IsSigned` says whether
/// the multiplier takes negative digits.
template <PrimeModulus M, std::size_t LimbBits, bool IsSigned>
struct LimbRadix {
  using Field = Prime<M::p>;
  static constexpr Word mask = (Word{1} << LimbBits) - 1;

  /// An operand of a product is a weighted sum of reduced values, and is below 2^factor_bits p.
  static constexpr std::size_t factor_bits =
      std::max<std::size_t>(12, 5 + std::bit_width(largest_weight<M>));
  /// R has room for that growth in both operands. An unsigned multiplier needs eight bits more for
  /// its bias, and a signed one needs fewer, as its reduced values are smaller. A modulus may
  /// instead name the multiple of p that R must pass.
  static constexpr std::size_t least_bits = [] {
    if constexpr (requires { M::most_multiple; }) {
      return bit_length_vartime(multiply_low<Field::words + 1>(Words<1>{M::most_multiple}, M::p));
    } else {
      return Field::bits + (IsSigned ? 2 * factor_bits - 5 : 2 * factor_bits + 8);
    }
  }();
  static constexpr std::size_t steps = (least_bits + LimbBits - 1) / LimbBits;
  static constexpr std::size_t limbs =
      IsSigned ? (Field::bits + factor_bits + LimbBits - 1) / LimbBits : steps;
  static constexpr std::size_t bits = steps * LimbBits;
  using Limbs = std::array<Word, limbs>;

  template <std::size_t N>
  PAIREX_INLINE static constexpr Limbs split(const Words<N>& value) {
    return tabulate<limbs>([&](std::size_t i)
                               PAIREX_FLAT { return word_at(value, i * LimbBits) & mask; });
  }

  static constexpr Limbs p = split(M::p);
  /// Each limb of an element below p is at most this.
  static constexpr Limbs largest =
      tabulate<limbs>([](std::size_t i) { return (i + 1) * LimbBits < Field::bits ? mask : p[i]; });

  /// `bias` is a multiple of p that makes an operand positive. Its square is about p R / 256,
  /// unless its top limb would then be too small to outweigh the borrows in an operand.
  static constexpr std::size_t bias_shift =
      std::max((limbs * LimbBits - Field::bits - 8) / 2,
               std::max((limbs - 1) * LimbBits + factor_bits + 3, Field::bits) - Field::bits);
  static constexpr Limbs bias =
      split(multiply_low<Field::words + 1>(Words<1>{Word{1} << bias_shift}, M::p));

  /// -1/p modulo B.
  static constexpr Word minus_inverse = Field::modulus.minus_inverse & mask;
  /// 1/B modulo p.
  static constexpr Limbs base_inverse = [] {
    auto multiple = multiply_low<Field::words + 1>(Words<1>{minus_inverse}, M::p);
    add_to(multiple, {}, 1);
    return split(slice<Field::words>(multiple, LimbBits));
  }();

  static constexpr auto r_mod_p = Field::power_of_two(bits);

  /// Takes a constant from the Montgomery form on words to that on limbs.
  static constexpr Limbs convert(const typename Field::Value& words) {
    typename Field::Value scaled{};
    PortableKernels::reduce(scaled, multiply_low<2 * Field::words>(words, r_mod_p), Field::modulus);
    return split(scaled);
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
