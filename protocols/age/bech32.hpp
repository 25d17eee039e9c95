// Bech32 (BIP 173) without its limit of 90 characters, in which age writes recipients and
// identities. Both directions are constant-time in the bytes.
#pragma once

#include <optional>
#include <string_view>

#include "core/byte_view.hpp"
#include "core/secret.hpp"

namespace pairex::detail::inline protocols::age {

/// `prefix` is the human-readable part and the separator "1". The result has its letter case.
[[nodiscard]] SecretText to_bech32(std::string_view prefix, ByteView bytes);

/// Whether the text starts with `prefix`, in any letter case. It reveals nothing else.
[[nodiscard]] bool has_prefix(std::string_view text, std::string_view prefix);

/// Returns nothing unless the text has that prefix, one letter case and a valid checksum.
[[nodiscard]] std::optional<SecretBytes> from_bech32(std::string_view prefix,
                                                     std::string_view text);

}  // namespace pairex::detail::inline protocols::age
