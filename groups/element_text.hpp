// Group elements as people type them. For public values: none of this is constant-time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace pairex::detail::inline groups {

struct TypedElement {
  enum class Form { generator, identity, encoding, coefficients };

  Form form;
  std::vector<std::uint8_t> bytes{};  // of the encoding, or of the coefficients end to end
};

/// Throws an `Error` that never repeats the text. A coefficient has `width` bytes, and all of them
/// have `size`.
[[nodiscard]] TypedElement parse_element(std::string_view text, std::size_t width,
                                         std::size_t size);

}  // namespace pairex::detail::inline groups
