// What users know about a curve.
#pragma once

#include <concepts>
#include <span>
#include <string_view>

#include "model.hpp"

namespace pairex {

enum class Family { bn, bls12, kss18, bls24 };

/// A curve is an empty type, such as `Bls12_381`.
template <class C>
concept Curve = requires {
  { C::name } -> std::convertible_to<std::string_view>;
  { C::family } -> std::convertible_to<Family>;
  { C::security_bits } -> std::convertible_to<unsigned>;
  { C::embedding_degree } -> std::convertible_to<unsigned>;
  { C::field_bits } -> std::convertible_to<unsigned>;  // of p
  { C::order_bits } -> std::convertible_to<unsigned>;  // of r
  // `pair` returns the textbook optimal ate pairing to this power: "0x..." modulo r.
  { C::pairing_power } -> std::convertible_to<std::string_view>;
  { C::models_g1 } -> std::convertible_to<std::span<const Model>>;
  { C::models_g2 } -> std::convertible_to<std::span<const Model>>;
};

}  // namespace pairex
