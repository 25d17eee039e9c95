#include "protocols/age/stanza.hpp"

#include <algorithm>
#include <string>

#include "core/error.hpp"
#include "core/mask.hpp"
#include "protocols/age/base64.hpp"
#include "protocols/common/bytes.hpp"

namespace pairex::detail::inline protocols::age {
namespace {

/// Whether the word has one or more characters, all from '!' to '~'.
bool is_argument(ByteView word) {
  Word borrows = 0;
  for (const Word c : word) borrows |= (c - '!') | ('~' - c);
  return !word.empty() && Mask::is_zero(borrows >> 63).declassify();  // a verdict
}

}  // namespace

SecretText Stanza::to_text() const {
  SecretText text = "->";
  for (const SecretText& word : arguments) text.append(" ").append(word);
  const SecretText digits = to_base64(body, Base64::bare);
  for (std::size_t at = 0; at <= digits.size(); at += line_columns)
    text.append("\n").append(digits, at, line_columns);
  return text.append("\n");
}

Stanza Stanza::read(std::string_view arguments, FunctionRef<SecretText> next_line,
                    std::string_view whole) {
  const auto require = [&](bool holds, const char* cause) {
    if (!holds) throw Error(std::string(whole) + " is damaged: " + cause);
  };
  Stanza stanza{split_words(arguments)};
  for (const SecretText& word : stanza.arguments)
    require(is_argument(word), "a stanza has an argument that is empty or not printable");
  for (bool is_full = true; is_full;) {
    const SecretText line = next_line();
    const auto bytes = from_base64(line, Base64::bare);
    require(bytes && line.size() <= line_columns, "a stanza's body is not lines of base64");
    append(stanza.body, {bytes.value_or(SecretBytes())});
    is_full = line.size() == line_columns;
  }
  return stanza;
}

std::vector<SecretText> split_words(std::string_view line) {
  // No digit of a key is a space, so the place of a space is public.
  const auto is_space = [](unsigned char c) { return Mask::is_zero(Word{c} ^ ' ').declassify(); };
  std::vector<SecretText> words;
  for (std::size_t start = 0; start <= line.size(); start += words.back().size() + 1) {
    const std::string_view rest = line.substr(start);
    words.emplace_back(rest.begin(), std::ranges::find_if(rest, is_space));
  }
  return words;
}

}  // namespace pairex::detail::inline protocols::age
