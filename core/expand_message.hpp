#pragma once

#include <cstdint>
#include <span>

#include "byte_view.hpp"

namespace pairex {

enum class Hash { sha256, sha512 };

/// Fills `output` as in section 5.3.1 of RFC 9380. Constant-time in the message. Throws `Error` if
/// the tag is empty, or if the output is longer than 255 hashes.
void expand_message_xmd(std::span<std::uint8_t> output, ByteView message, ByteView tag,
                        Hash hash = Hash::sha256);

}  // namespace pairex
