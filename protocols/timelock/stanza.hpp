// The stanza of a tlock file: `-> tlock ROUND CHAIN-HASH`, with the wrapped file key as its body.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "protocols/age/stanza.hpp"
#include "protocols/common/bytes.hpp"

namespace pairex::detail::inline protocols {

struct Timelock {
  static constexpr std::string_view type = "tlock";

  /// Like tlock, this passes over a stanza with more or fewer arguments.
  [[nodiscard]] static bool is_one(const age::Stanza& stanza) {
    return stanza.arguments[0] == type && stanza.arguments.size() == 3;
  }

  /// For a stanza that `is_one`.
  [[nodiscard]] static Timelock of(const age::Stanza& stanza) {
    const auto number = read_count(stanza.arguments[1]);
    if (!number) throw Error("the header is damaged: its round is not a number");
    // A longer hash is no chain's, and would fill a message.
    return {*number, std::string(std::string_view(stanza.arguments[2]).substr(0, 65))};
  }

  [[nodiscard]] age::Stanza stanza(ByteView wrapped_key) const {
    return {{SecretText(type), SecretText(std::to_string(round)), SecretText(chain_hash)},
            joined({wrapped_key})};
  }

  std::uint64_t round;
  /// In hex.
  std::string chain_hash;
};

}  // namespace pairex::detail::inline protocols
