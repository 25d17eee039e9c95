// Group elements as text. For public values: none of this is constant-time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "groups/element.hpp"

namespace pairex::cli {

/// Either case, with or without 0x. Throws `Error`.
[[nodiscard]] std::vector<std::uint8_t> parse_encoding(std::string_view text);

/// Fills `bytes` with numbers that `text` joins by commas, each big-endian in `width` bytes.
/// Throws `Error`.
void parse_coefficients(std::string_view text, std::size_t width, std::span<std::uint8_t> bytes);

/// The reverse, in 0x hex without leading zeros.
[[nodiscard]] std::string join_coefficients(std::span<const std::uint8_t> bytes, std::size_t width);

template <GroupElement E>
using FlatCoefficients = std::array<std::uint8_t, sizeof(typename E::Coefficients)>;

/// Reads `gen`, `identity`, an encoding or coefficients. Throws `Error` unless that is a member.
template <GroupElement E>
[[nodiscard]] E parse_element(std::string_view text) {
  if (text == "gen") return E::generator();
  if (text == "identity") return E::identity();
  if (text.find(',') == std::string_view::npos) return E::decode(parse_encoding(text));
  FlatCoefficients<E> bytes{};
  parse_coefficients(text, sizeof(Coefficient<typename E::curve>), bytes);
  return E::from_coefficients(std::bit_cast<typename E::Coefficients>(bytes));
}

enum class Notation { encoding, coefficients };

template <GroupElement E>
[[nodiscard]] std::string element_text(const E& element, Notation notation) {
  if (notation == Notation::encoding) return element.to_string();
  if (E::group != Group::gt && element.is_identity()) return "identity";
  return join_coefficients(std::bit_cast<FlatCoefficients<E>>(element.coefficients()),
                           sizeof(Coefficient<typename E::curve>));
}

}  // namespace pairex::cli
