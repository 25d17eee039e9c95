// The text at the start of an age file: a stanza for each recipient, and a MAC.
#pragma once

#include <cstddef>
#include <span>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

#include "core/byte_view.hpp"
#include "protocols/age/stanza.hpp"

namespace pairex::detail::inline protocols::age {

struct Header {
  std::vector<Stanza> stanzas;
  /// The part of the header that the MAC covers.
  std::string text;
  SecretBytes mac;

  /// Throws `Error` for any departure from the format, and past 1 MiB or 1024 stanzas.
  [[nodiscard]] static Header read(std::streambuf& in);
  [[nodiscard]] bool is_authentic(ByteView file_key) const;
};

void write_header(std::streambuf& out, std::span<const Stanza> stanzas, ByteView file_key);

/// Throws `Error` unless a header can have that many stanzas.
void require_recipient_count(std::size_t count);

/// The message for a file that has no stanza of that type.
[[nodiscard]] std::string missing_stanza_message(std::string_view type,
                                                 std::span<const Stanza> stanzas);

}  // namespace pairex::detail::inline protocols::age
