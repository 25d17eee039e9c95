// What the lane code asks of a vector of eight signed 64-bit integers.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

#include "core/mask.hpp"

namespace pairex::detail {

inline constexpr std::size_t lane_count = 8;
inline constexpr unsigned limb_bits = 52;
inline constexpr Word limb_mask = (Word{1} << limb_bits) - 1;

using LaneWords = std::array<Word, lane_count>;
using LaneSet = std::uint8_t;  // bit i stands for lane i

/// Nothing here may overflow. The tests' model of it tracks the worst case of each lane to show so.
template <class V>
concept Vector = requires(V v, Word word, LaneWords words, LaneSet lanes, Mask condition,
                          Masks<lane_count> conditions) {
  { V::splat(word) } -> std::same_as<V>;        // public
  { V::repeat(word) } -> std::same_as<V>;       // the same, for a constant in memory
  { V::load(words, word) } -> std::same_as<V>;  // each between 0 and that public bound
  { v.store() } -> std::same_as<LaneWords>;
  // For values of either sign, and at most that large. The model checks the second.
  { V::load_signed(words, word) } -> std::same_as<V>;
  { v.store_signed(word) } -> std::same_as<LaneWords>;
  { v + v } -> std::same_as<V>;
  { v - v } -> std::same_as<V>;
  { add_in(lanes, v, v) } -> std::same_as<V>;  // other lanes keep the first value
  { subtract_in(lanes, v, v) } -> std::same_as<V>;
  { shift_left(v, words) } -> std::same_as<V>;  // by 64 gives zero
  { low_bits(v) } -> std::same_as<V>;           // modulo 2^52
  { high_bits(v) } -> std::same_as<V>;          // over 2^52, rounded down
  // The first plus the low or high half of the product of the low 52 bits of the others.
  { add_low(v, v, v) } -> std::same_as<V>;
  { add_high(v, v, v) } -> std::same_as<V>;
  // Lane i becomes lane words[i] of the one or two sources if it is in the set, and otherwise zero.
  { permute(lanes, words, v) } -> std::same_as<V>;
  { permute(lanes, words, v, v) } -> std::same_as<V>;
  assign_if(condition, v, v);
  assign_if(conditions, v, v);
  expect_52_bits(v);  // a claim for the model to check
};

}  // namespace pairex::detail
