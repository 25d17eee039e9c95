// The forms in which people have keys and signatures: pairex's files, one after another, or what
// other tools write.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/input_file.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {

/// Throws the `Error` that a key file gets if it is UTF-16.
void require_utf8(std::string_view text);

[[nodiscard]] bool is_age_file(std::string_view start);
[[nodiscard]] bool is_json_object(std::string_view text);

/// Cuts the text before each heading but the first. There is at least one part.
[[nodiscard]] std::vector<std::string_view> joined_files(std::string_view text);

/// The lines that start with `prefix`, in a file of age's recipients or identities.
[[nodiscard]] std::vector<std::string_view> age_keys_in(std::string_view text,
                                                        std::string_view prefix);

/// The lines that say something, joined by spaces.
[[nodiscard]] SecretText without_comments(std::string_view text);

/// The bytes of a text that has nothing but hex and comments. Each word may start with 0x, and
/// JSON's strings and arrays of strings count too.
[[nodiscard]] std::optional<SecretBytes> bare_hex(std::string_view text);
/// The same, or the bytes themselves if they are neither text nor a file of pairex.
[[nodiscard]] std::optional<SecretBytes> bare_bytes(std::string_view text);

/// For text that is not bare bytes. Throws `Error` unless it is a file of which `from_text` can say
/// what it is.
void require_heading(std::string_view text);

/// Whether an argument has the length and the characters of a point in hex, or of a list of them.
[[nodiscard]] bool is_typed_point(const std::string& argument);

/// Whether an argument is a value itself, in hex, Bech32 or JSON, and not the name of a file.
[[nodiscard]] bool is_value(const std::string& argument);

/// Throws `UsageError`, without repeating the argument, if it is a secret key itself.
void require_secret_in_file(const std::string& argument, std::string_view option);

/// Throws `UsageError` if an argument is both a point and the name of a file. Whoever can put a
/// file in the folder could otherwise replace a key that the user typed.
void require_one_meaning(const std::string& argument, const std::string& name);

/// Like `load`, for a public value that may also stand on the command line. Errors then call it
/// `name`, and do not repeat it.
template <std::invocable<std::string_view> Parse>
auto load_public(const std::string& argument, const std::string& name, const Console& console,
                 Parse parse) {
  require_one_meaning(argument, name);
  if (!is_value(argument)) return load(argument, console, parse);
  try {
    return parse(argument);
  } catch (const Error& error) {
    throw Error(name + ": " + error.what());
  }
}

}  // namespace pairex::cli
