// The plain data inside the public types, which is all that passes to and from a back end.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "../core/group.hpp"
#include "../core/words.hpp"
#include "../curves/curve.hpp"

namespace pairex {

/// An element of Fp, big-endian.
template <Curve C>
using Coefficient = std::array<std::uint8_t, (C::field_bits + 7) / 8>;

namespace detail::inline groups {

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

/// The type of a machine integer, which is public although its value is not.
struct IntegerType {
  unsigned bits;
  bool is_signed;
};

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

/// A scalar, big-endian.
template <Curve C>
using ScalarBytes = std::array<std::uint8_t, (C::order_bits + 7) / 8>;

/// Those of x and then of y, or those of w^0, w^2, w^4, w^1, w^3, w^5.
template <Curve C, Group G>
using ElementCoefficients =
    std::array<Coefficient<C>, (G == Group::gt ? 6 : 2) * coordinate_degree<C, G>>;

/// A compressed point, or all the coefficients of an element of GT.
template <Curve C, Group G>
using ElementBytes =
    std::array<std::uint8_t, G == Group::gt
                                 ? sizeof(ElementCoefficients<C, G>)
                                 : sizeof(ElementCoefficients<C, G>) / 2 + flag_bytes<C>>;

/// GT counts as having only the first model, so that code can treat the three groups alike.
template <Curve C, Group G>
constexpr std::span<const Model> models_in() {
  if (G == Group::g1) return C::models_g1;
  if (G == Group::g2) return C::models_g2;
  return std::span(models).first(1);
}

constexpr bool is_among(Model model, std::span<const Model> list) {
  bool found = false;
  for (const Model candidate : list) found = found || candidate == model;
  return found;
}

}  // namespace detail::inline groups
}  // namespace pairex
