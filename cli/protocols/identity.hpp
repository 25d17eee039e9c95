// Identities as users give them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/io/console.hpp"
#include "core/byte_view.hpp"

namespace pairex::cli {

/// Throws an `Error` that names the cause if the text could differ invisibly from the identity that
/// the holder of the key typed.
void require_plain_identity(std::string_view text);
/// Whether `require_plain_identity` passes. Such an identity is safe to print.
[[nodiscard]] bool is_plain_identity(ByteView bytes);

/// Every `--id`, `--id-hex` and `--ids` of a command.
struct IdentityOptions {
  std::vector<std::string> texts, hexes, lists;

  /// How many are given outside lists.
  [[nodiscard]] std::size_t count() const { return texts.size() + hexes.size(); }
  /// Whether the options could give more than one identity, whatever the lists hold.
  [[nodiscard]] bool is_list() const { return !lists.empty() || count() > 1; }

  /// Returns the bytes of each identity once. There is at least one. `other_inputs` are the files
  /// that the command reads besides the lists, since only one of all can be standard input.
  [[nodiscard]] std::vector<std::string> read(std::vector<std::string> other_inputs,
                                              const Console& console) const;
};

}  // namespace pairex::cli
