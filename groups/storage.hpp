// The plain data inside the public types, which is all that passes to and from a back end.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../core/group.hpp"
#include "../core/words.hpp"
#include "../curves/curve.hpp"

namespace pairex {

/// An element of Fp, big-endian.
template <Curve C>
using Coefficient = std::array<std::uint8_t, (C::field_bits + 7) / 8>;

namespace detail {

/// The degree over Fp of the field of a group's coordinates.
template <Curve C, Group G>
inline constexpr std::size_t coordinate_degree = G == Group::g1 ? 1 : C::embedding_degree / 6;

/// Above p, in a `Coefficient`.
template <Curve C>
inline constexpr std::size_t spare_bits = 8 * sizeof(Coefficient<C>) - C::field_bits;

/// The bytes that a point's flags take before its coordinates.
template <Curve C>
inline constexpr std::size_t flag_bytes = spare_bits<C> < 2 ? 1 : 0;

/// A normalised point has Z = 1 or Z = 0.
enum class Scaling { any, normalised };

/// In Montgomery form.
template <Curve C>
using ScalarStorage = Words<words_for(C::order_bits)>;

/// X, Y, Z of a projective Weierstrass point, or the coefficients of w^0 to w^5, in Montgomery
/// form.
template <Curve C, Group G>
using Storage =
    std::array<Words<words_for(C::field_bits)>, (G == Group::gt ? 6 : 3) * coordinate_degree<C, G>>;

/// The three or four coordinates of a point in some model.
template <Curve C, Group G>
using ModelStorage = std::array<Words<words_for(C::field_bits)>, 4 * coordinate_degree<C, G>>;

/// A table, in the form of the back end that built it.
struct Precomputed;

/// The library's way into its public types.
struct Access {
  template <std::copyable Value>
  static auto& storage(Value& value) {
    return value.storage_.value;
  }
  template <std::copyable Value>
  static const auto& storage(const Value& value) {
    return value.storage_.value;
  }
  template <std::copyable Value>
  static const Precomputed& table(const Value& value) {
    return *value.table_;
  }
  template <std::copyable Value>
  static const auto& state(const Value& value) {
    return *value.state_;
  }
};

}  // namespace detail
}  // namespace pairex
