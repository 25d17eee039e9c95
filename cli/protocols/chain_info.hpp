// The JSON that a drand node serves.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "protocols/timelock/timelock.hpp"

namespace pairex::cli {

/// Parses the JSON that a drand node serves at /info, in its older or newer form. Throws `Error` if
/// it is malformed or if its fields do not match the hash that it states.
[[nodiscard]] timelock::Chain read_chain(std::string_view text);

/// Tells chain info from a beacon. Throws `Error` if the text is not JSON.
[[nodiscard]] bool is_chain_info(std::string_view text);

/// A round's signature.
struct Beacon {
  /// Only a node's reply says it.
  std::optional<std::uint64_t> round;
  std::vector<std::uint8_t> signature;
};

/// Parses a node's reply for a round, in either version of its API, or the bare signature.
[[nodiscard]] Beacon read_beacon(std::string_view text);

}  // namespace pairex::cli
