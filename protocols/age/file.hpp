// The age v1 container (C2SP), streamed in constant memory. The caller wraps and unwraps the file
// key.
#pragma once

#include <functional>
#include <iosfwd>

#include "core/random.hpp"
#include "core/secret.hpp"
#include "protocols/age/header.hpp"

namespace pairex::detail::inline protocols::age {

inline constexpr std::size_t file_key_size = 16;

using Wrap = std::function<std::vector<Stanza>(ByteView file_key)>;
/// Recovers the file key from the stanzas, or throws.
using Unwrap = std::function<SecretBytes(std::span<const Stanza> stanzas)>;

void encrypt(std::istream& in, std::ostream& out, bool is_armored, const Wrap& wrap,
             const Randomness& randomness);

/// Reads a binary or an armoured file up to the end of its header, which is not authenticated.
[[nodiscard]] Header read_header(std::istream& in);

/// Writes each chunk of plaintext only after its tag has been verified.
void decrypt(std::istream& in, std::ostream& out, const Unwrap& unwrap);

}  // namespace pairex::detail::inline protocols::age
