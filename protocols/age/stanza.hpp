// The stanza of age: a line of arguments, and a body in base64. Headers are made of stanzas, and so
// are the messages between age and a plugin. Those messages hold keys, so all of this is wiped, and
// reveals only the layout of the text.
#pragma once

#include <string_view>
#include <vector>

#include "core/function_ref.hpp"
#include "core/secret.hpp"

namespace pairex::detail::inline protocols::age {

struct Stanza {
  /// The first argument is the type of the stanza.
  std::vector<SecretText> arguments;
  SecretBytes body{};

  [[nodiscard]] SecretText to_text() const;
  /// Reads the stanza whose first line is "-> " and `arguments`. `next_line` gives each further
  /// line without its line feed. An `Error` says that `whole` is damaged.
  [[nodiscard]] static Stanza read(std::string_view arguments, FunctionRef<SecretText> next_line,
                                   std::string_view whole);
};

/// Splits a line at every space. Words may be empty, and there is always at least one.
[[nodiscard]] std::vector<SecretText> split_words(std::string_view line);

}  // namespace pairex::detail::inline protocols::age
