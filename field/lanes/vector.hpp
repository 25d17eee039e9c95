// What the lane code asks of a vector of signed 64-bit integers.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

#include "core/mask.hpp"

namespace pairex::detail::inline field::inline PAIREX_ISA {

/// Bit i stands for lane i.
using LaneSet = std::uint8_t;

/// A vector has `lane_count` lanes, and numbers are cut into limbs of `limb_bits` bits. No
/// operation may overflow. The tests' model tracks the worst case of each lane to prove that.
// clang-format off
template <class V>
concept Vector =
    (V::lane_count <= 8 * sizeof(LaneSet)) && (V::limb_bits < word_bits) &&
    requires(V v, Word word, Words<V::lane_count> words, Mask condition,
             Masks<V::lane_count> conditions) {
      { V::splat(word) } -> std::same_as<V>;        // a public word in every lane
      { V::repeat(word) } -> std::same_as<V>;       // the same, for a constant in memory
      { V::load(words, word) } -> std::same_as<V>;  // each word is between 0 and that public bound
      { v.store() } -> std::same_as<decltype(words)>;
      // These take values of either sign whose size is at most the bound.
      { V::load_signed(words, word) } -> std::same_as<V>;
      { v.store_signed(word) } -> std::same_as<decltype(words)>;

      { v + v } -> std::same_as<V>;
      { v - v } -> std::same_as<V>;
      { low_bits(v) } -> std::same_as<V>;   // v modulo 2^limb_bits
      { high_bits(v) } -> std::same_as<V>;  // v / 2^limb_bits, rounded down
      assign_if(condition, v, v);
      assign_if(conditions, v, v);
      expect_one_limb(v);  // claims 0 <= v < 2^limb_bits, for the model to check
    };

/// A vector with an integer multiplier and cheap permutations. ifma/ is written for these.
template <class V>
concept IfmaVector =
    Vector<V> && requires(V v, Words<V::lane_count> words, LaneSet lanes,
                          std::array<const Words<1>*, V::lane_count> numbers,
                          std::array<Words<1>*, V::lane_count> targets) {
      // The first operand, plus the low or the high limb of the product of the others' low bits.
      { add_low(v, v, v) } -> std::same_as<V>;
      { add_high(v, v, v) } -> std::same_as<V>;

      { add_in(lanes, v, v) } -> std::same_as<V>;   // the other lanes keep the first operand
      { subtract_in(lanes, v, v) } -> std::same_as<V>;
      { shift_left(v, words) } -> std::same_as<V>;  // a shift by 64 gives zero
      // Lane i becomes lane words[i] of the one or two sources if it is in the set, or else zero.
      { permute(lanes, words, v) } -> std::same_as<V>;
      { permute(lanes, words, v, v) } -> std::same_as<V>;

      // The limbs of one number for each lane, where limb i is at most words[i], and the way back.
      // Any count of words and of limbs will do.
      { V::split(numbers, words) } -> std::same_as<std::array<V, V::lane_count>>;
      V::join(targets, std::array{v, v});
    };

/// A vector of four lanes that multiplies in floating point. fma/ is written for these. A `Real`
/// holds integers as doubles, and a `ProductSum` is an exact sum of their products, in two parts.
template <class V>
concept FmaVector =
    Vector<V> && V::lane_count == 4 &&
    requires(V v, Words<4> words, typename V::Real x, typename V::ProductSum sum, double constant) {
      { V::constant(words) } -> std::same_as<V>;  // public words
      { computed_now(v) } -> std::same_as<V>;       // v, but the compiler may not put its sums off
      { transposed(v, v, v, v) } -> std::same_as<std::array<V, 4>>;

      { to_real(v) } -> std::same_as<decltype(x)>;  // for |v| <= 2^51
      { V::Real::repeat(constant) } -> std::same_as<decltype(x)>;
      { x + x } -> std::same_as<decltype(x)>;
      { x - x } -> std::same_as<decltype(x)>;

      // Each product is split into the nearest multiple of 2^limb_bits and a remainder. The sum is
      // low + high 2^limb_bits, and neither part may ever pass 2^51 in size.
      { V::ProductSum::of(x, x) } -> std::same_as<decltype(sum)>;
      sum.add(x, x);
      { sum.low() } -> std::same_as<V>;
      { sum.high() } -> std::same_as<V>;
    };
// clang-format on

template <Vector V>
using LaneWords = Words<V::lane_count>;

template <Vector V>
inline constexpr LaneSet all_lanes = (1U << V::lane_count) - 1;

template <Vector V>
inline constexpr Word limb_mask = (Word{1} << V::limb_bits) - 1;

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
