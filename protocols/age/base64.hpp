#pragma once

#include <sodium.h>

#include <optional>
#include <string_view>

#include "core/byte_view.hpp"
#include "core/mask.hpp"
#include "core/secret.hpp"

namespace pairex::detail::inline protocols::age {

enum class Base64 {
  bare = sodium_base64_VARIANT_ORIGINAL_NO_PADDING,
  padded = sodium_base64_VARIANT_ORIGINAL
};

inline SecretText to_base64(ByteView bytes, Base64 kind) {
  const auto variant = static_cast<int>(kind);
  SecretText text(sodium_base64_encoded_len(bytes.size(), variant) - 1, '\0');
  sodium_bin2base64(text.data(), text.size() + 1, bytes.data(), bytes.size(), variant);
  return text;
}

/// Returns nothing unless the text is canonical base64.
inline std::optional<SecretBytes> from_base64(std::string_view text, Base64 kind) {
  // libsodium 1.0.18 would decode bytes of 0x80 and above as '/'.
  Word bits = 0;
  for (const std::uint8_t c : ByteView(text)) bits |= c;
  if (!Mask::is_zero(bits >> 7).declassify()) return {};  // a verdict
  SecretBytes bytes(text.size() + 1);
  std::size_t size = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &size,
                        nullptr, static_cast<int>(kind)) != 0) {
    return {};
  }
  bytes.resize(size);
  return bytes;
}

/// The length of a full line of base64, both in headers and in armour.
inline constexpr std::size_t line_columns = 64, line_bytes = 48;

}  // namespace pairex::detail::inline protocols::age
