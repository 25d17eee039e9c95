#include "cli/protocols/input_forms.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>

#include "cli/io/output_target.hpp"
#include "cli/usage_error.hpp"
#include "protocols/age/bech32.hpp"

namespace pairex::cli {
namespace {

std::string_view without_leading_blanks(std::string_view text) {
  text = detail::without_byte_order_mark(text);
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

bool is_text(ByteView bytes) {
  utf8proc_int32_t code = 0;
  for (utf8proc_ssize_t at = 0, size = 0; at < std::ssize(bytes); at += size) {
    size = utf8proc_iterate(bytes.data() + at, std::ssize(bytes) - at, &code);
    if (size < 0 || (code < ' ' && std::isspace(code) == 0)) return false;
  }
  return true;
}

}  // namespace

void require_utf8(std::string_view text) {
  static_cast<void>(detail::text_lines(text.substr(0, 2)));  // it looks at the byte order mark
}

bool is_age_file(std::string_view start) {
  return start.starts_with("age-encryption.org/") ||
         without_leading_blanks(start).starts_with("-----BEGIN AGE");
}

bool is_json_object(std::string_view text) { return without_leading_blanks(text).starts_with('{'); }

std::vector<std::string_view> joined_files(std::string_view text) {
  std::vector<std::string_view> parts;
  for (const detail::TextLine& line : detail::text_lines(text)) {
    if (!parts.empty() && !detail::kind_of(line.text)) continue;
    const std::string_view rest =
        text.substr(parts.empty() ? 0 : static_cast<std::size_t>(line.text.data() - text.data()));
    if (!parts.empty()) parts.back().remove_suffix(rest.size());
    parts.push_back(rest);
  }
  if (parts.empty()) parts.push_back(text);
  return parts;
}

std::vector<std::string_view> age_keys_in(std::string_view text, std::string_view prefix) {
  std::vector<std::string_view> keys;
  for (const detail::TextLine& line : detail::text_lines(text)) {
    for (const std::string_view word : line.words()) {
      const std::string_view key = detail::without_byte_order_mark(word);
      if (detail::age::has_prefix(key, prefix)) keys.push_back(key);
    }
  }
  return keys;
}

SecretText without_comments(std::string_view text) {
  SecretText plain;
  plain.reserve(65536);  // forces the text onto the heap, where it is wiped
  for (const detail::TextLine& line : detail::text_lines(text))
    plain.append(detail::without_byte_order_mark(line.text)).append(" ");
  return plain;
}

std::optional<SecretBytes> bare_hex(std::string_view text) {
  SecretText plain = without_comments(text);
  // Without quotes, commas could join the coordinates of a point.
  if (plain.find('"') != SecretText::npos) {
    std::ranges::replace_if(
        plain, [](char c) { return c == '"' || c == ',' || c == '[' || c == ']'; }, ' ');
  }
  SecretText digits;
  digits.reserve(plain.capacity());
  for (const std::string_view word : detail::TextLine{1, plain}.words())
    digits += word.substr(detail::age::has_prefix(word, "0x") ? 2 : 0);
  auto bytes = detail::read_hex(digits);
  return bytes && !bytes->empty() ? bytes : std::nullopt;
}

std::optional<SecretBytes> bare_bytes(std::string_view text) {
  if (auto bytes = bare_hex(text)) return bytes;
  if (detail::kind_of(text) || is_age_file(text) || is_text(text)) return {};
  return SecretBytes(text.begin(), text.end());
}

void require_heading(std::string_view text) {
  if (detail::text_lines(text).empty() || is_age_file(text) || detail::kind_of(text)) return;
  throw Error("expected whole bytes in hex, or a file that starts with a pairex heading");
}

bool is_typed_point(const std::string& argument) {
  constexpr std::size_t shortest = 64;
  return argument.size() >= shortest &&
         argument.find_first_not_of("0123456789abcdefABCDEFxX,[]\" \t\r\n") == std::string::npos;
}

bool is_value(const std::string& argument) {
  // Hex that is mistyped or cut short counts too, so that it gets its own message.
  constexpr std::size_t shortest = 40;
  const bool is_like_hex =
      argument.size() >= shortest && argument.find_first_of("./") == std::string::npos;
  return (is_like_hex || is_json_object(argument)) && !os::status_of(argument);
}

void require_one_meaning(const std::string& argument, const std::string& name) {
  if (!is_typed_point(argument) || !os::status_of(argument)) return;
  throw UsageError(name +
                   " is both hex and the name of a file: put ./ before it to read the file, or run "
                   "this in another folder");
}

void require_secret_in_file(const std::string& argument, std::string_view option) {
  if (!is_value(argument)) return;
  throw UsageError(std::string(option) +
                   " names no file; other users can see a key on the command line");
}

}  // namespace pairex::cli
