// Moves residues between the Montgomery form on words and that on limbs, whose R differs.
//
// Let c be the R of words over the R of limbs. Limbs with a *drift* of d stand for their residue
// times c^d. Loading with a drift of 1 takes no product, a product adds the drifts of its factors,
// and the way back removes any drift for nothing.
#pragma once

#include <array>
#include <cstddef>

#include "field/lanes/lane_fp.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <PrimeModulus M, Kernels K, Vector V>
class LaneConversion {
  using Radix = RadixOf<M, V>;
  using Field = Prime<M::p>;
  using Limbs = LaneFp<M, V>;

 public:
  /// A `LaneFp` in memory, where single lanes can be read and written.
  using Columns = std::array<LaneWords<V>, Radix::limbs>;

  PAIREX_INLINE static constexpr void put(Columns& columns, std::size_t lane,
                                          const typename Radix::Limbs& limbs) {
    PAIREX_UNROLL
    for (std::size_t i = 0; i < limbs.size(); ++i) columns[i][lane] = limbs[i];
  }

  /// For numbers below p that are already in the form on limbs.
  PAIREX_INLINE static Limbs load(const Columns& columns) {
    return Limbs::build([&](std::size_t i)
                            PAIREX_FLAT { return V::load(columns[i], Radix::largest[i]); });
  }

  /// For numbers below p in the form on words.
  template <std::size_t Drift>
    requires(Drift <= 1)
  PAIREX_KERNEL static Limbs from_words(const Columns& columns) {
    static constexpr auto scale =
        Radix::split(Field::power_of_two(2 * Radix::bits - Field::words * word_bits));
    return Drift == 1 ? load(columns) : load(columns) * Limbs::splat(scale);
  }

  /// The first half of the way back. It gives non-negative numbers that `element_at` reduces.
  template <std::size_t Drift>
    requires(Drift <= 2)
  PAIREX_KERNEL static Columns to_words(const Limbs& a) {
    static constexpr auto scale = Radix::split(
        Field::power_of_two((2 - Drift) * Field::words * word_bits + Drift * Radix::bits));
    const Multiplicand<M, V> number = multiplicand(a * Limbs::splat(scale));
    return tabulate<Radix::limbs>(
        [&](std::size_t i) { return low_bits(number.digits[i]).store(); });
  }

  PAIREX_KERNEL static Fp<M::p, K> element_at(const Columns& columns, std::size_t lane) {
    Fp<M::p, K, 2> wide{};
    PAIREX_UNROLL
    for (std::size_t i = 0; i < Radix::limbs; ++i) {
      const std::size_t word = i * V::limb_bits / word_bits;
      const std::size_t shift = i * V::limb_bits % word_bits;
      if (word < wide.words.size()) wide.words[word] |= columns[i][lane] << shift;
      if (word + 1 < wide.words.size() && shift != 0) {
        wide.words[word + 1] |= columns[i][lane] >> (word_bits - shift);
      }
    }
    return reduce(wide);
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
