// What `inspect` says of one key, signature or ciphertext. It never includes a secret.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocols/timelock/timelock.hpp"

namespace pairex::cli {

/// Names and values, all of which are safe to print.
using Description = std::vector<std::pair<std::string, std::string>>;

/// The name of a curve and its strength. The name may be any text.
[[nodiscard]] std::string curve_and_strength(std::string_view name);

/// Describes each key or signature in a text, after checking it as a command that uses it would.
/// Throws `Error` if the text is damaged, or is nothing that pairex knows.
[[nodiscard]] std::vector<Description> describe_keys(std::string_view text);

/// Reads the header of an age file. Without a chain, only quicknet's rounds get a time.
[[nodiscard]] Description describe_age_file(std::istream& in,
                                            const std::optional<timelock::Chain>& chain);
/// For bytes that start as those from `ibe::Sender::encrypt` do.
[[nodiscard]] std::optional<Description> describe_ibe_message(std::string_view start);

}  // namespace pairex::cli
