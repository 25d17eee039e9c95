#include "groups/element_text.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "core/error.hpp"
#include "core/integer_text.hpp"
#include "core/text_file.hpp"

namespace pairex::detail::inline groups {
namespace {

void parse_coefficient(std::string_view text, std::span<std::uint8_t> bytes) {
  const TypedInteger number = parse_integer(text);
  if (number.negative) throw Error("the number is negative");
  if (number.magnitude.size() > bytes.size()) throw Error("the number is not below p");
  std::ranges::copy_backward(number.magnitude, bytes.end());
}

std::vector<std::uint8_t> parse_coefficients(std::string_view text, std::size_t width,
                                             std::size_t count) {
  const auto given = static_cast<std::size_t>(std::ranges::count(text, ',')) + 1;
  if (given != count) {
    throw Error("expected " + std::to_string(count) + " coefficients, not " +
                std::to_string(given));
  }
  std::vector<std::uint8_t> bytes(count * width);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t comma = text.find(',');
    try {
      parse_coefficient(text.substr(0, comma), std::span(bytes).subspan(i * width, width));
    } catch (const Error& error) {
      throw Error("coefficient " + std::to_string(i + 1) + ": " + error.what());
    }
    if (comma != std::string_view::npos) text.remove_prefix(comma + 1);
  }
  return bytes;
}

}  // namespace

TypedElement parse_element(std::string_view text, std::size_t width, std::size_t size) {
  using enum TypedElement::Form;
  if (text.size() > max_text_bytes) throw Error("the text is longer than the limit of 1 MiB");
  text = without_byte_order_mark(text);
  if (text.find(',') != std::string_view::npos)
    return {coefficients, parse_coefficients(text, width, size / width)};

  const auto words = TextLine{1, text}.words();
  if (words.size() == 1 && lower_case(words[0]) == "gen") return {generator};
  if (words.size() == 1 && lower_case(words[0]) == "identity") return {identity};
  const auto bytes = read_hex(text);
  if (!bytes || bytes->empty())
    throw Error("expected gen, identity, pairs of hex digits, or coefficients joined by commas");
  return {encoding, {bytes->begin(), bytes->end()}};
}

}  // namespace pairex::detail::inline groups
