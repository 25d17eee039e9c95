// A file for a misread identity looks like any other, until the person that it was meant for cannot
// open it. So whatever has two readings is refused.
#include "cli/protocols/identity_list.hpp"

#include <algorithm>
#include <array>

#include "cli/protocols/identity.hpp"
#include "cli/protocols/input_forms.hpp"
#include "core/error.hpp"
#include "core/text_file.hpp"
#include "protocols/age/bech32.hpp"
#include "protocols/ibe/state.hpp"

namespace pairex::cli {
namespace {

/// Empty columns of a spreadsheet leave separators at either end of a line.
std::string_view without_margins(std::string_view line) {
  constexpr std::string_view margins = " \t,;";
  line.remove_prefix(std::min(line.find_first_not_of(margins), line.size()));
  return line.substr(0, line.find_last_not_of(margins) + 1);
}

/// Whether a line is blank, an empty cell, a comment, or Markdown's fence around pasted text.
bool is_filler(std::string_view line) {
  return line.empty() || line == R"("")" || line.starts_with('#') || line.starts_with("```");
}

/// The lines that hold an entry, without their margins. Unlike in a key file, `#` starts a comment
/// only at the start of a line, because an identity may have one.
std::vector<detail::TextLine> list_entries(std::string_view text) {
  std::vector<detail::TextLine> entries;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    const std::string_view entry = without_margins(detail::without_byte_order_mark(line));
    if (!is_filler(entry)) entries.push_back({number, entry});
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return entries;
}

/// Reads a field in double quotes, in which a quote is written twice (RFC 4180).
std::string without_quotes(std::string_view entry) {
  std::string identity;
  for (std::size_t i = 1; i < entry.size(); ++i) {
    if (entry[i] == '"') {
      if (++i == entry.size()) return identity;
      if (entry[i] != '"') throw Error("text follows the closing quote: keep only one column");
    }
    identity += entry[i];
  }
  throw Error("the closing quote is missing");
}

void require_one_reading(std::string_view entry) {
  const auto has = [&](std::string_view part) { return entry.find(part) != std::string::npos; };
  const auto refuse = [](const std::string& cause) {
    throw Error(cause +
                ": give one identity on each line, in double quotes if it is meant as it is");
  };
  if (has(",") || has(";") || has("\t")) refuse("this may be several columns or identities");
  if (has(" #")) refuse("this may end in a comment");
  if (std::ranges::count(entry, '@') > 1) refuse("this may be several addresses");
  if (has("@") && (has(" ") || has("<") || has("mailto:") || entry.starts_with('\'')))
    refuse("this has more than an address");
  if (entry == "[" || entry == "{" || has("\"")) refuse("this may be JSON or code");
  if (entry.starts_with("- ") || entry.starts_with("* ") || entry.starts_with("\u2022"))
    refuse("this may start with a bullet");
  if (entry.starts_with("\u201c") || entry.starts_with("\u2018"))
    refuse("this has a word processor's quotes");
}

std::string identity_in(const detail::TextLine& entry) {
  try {
    const bool is_quoted = entry.text.starts_with('"');
    if (!is_quoted) require_one_reading(entry.text);
    std::string identity = is_quoted ? without_quotes(entry.text) : std::string(entry.text);
    detail::require_identity_size(identity);
    require_plain_identity(identity);
    return identity;
  } catch (const Error& error) {
    entry.refuse(error.what());
  }
}

/// The lines of a secret key would otherwise become the names of files.
void require_no_key(const detail::TextLine& entry) {
  using detail::age::has_prefix;
  const bool is_heading = detail::kind_of(entry.text).value_or("").find('-') != std::string::npos;
  if (is_heading || has_prefix(entry.text, "AGE-SECRET-KEY-") ||
      has_prefix(entry.text, "AGE-PLUGIN-") || has_prefix(entry.text, "age1pairex1") ||
      entry.text.starts_with("age-encryption.org/") || entry.text.starts_with("-----BEGIN ")) {
    entry.refuse("expected a list of identities, but this is a key or a ciphertext");
  }
}

/// Whether the list starts with the title of a column, or with other text above its addresses.
bool starts_with_heading(const std::vector<std::string>& identities) {
  constexpr std::array<std::string_view, 13> titles{
      "address", "e-mail", "email", "id",        "identities", "identity", "ids",
      "mail",    "name",   "user",  "recipient", "recipients", "username"};
  const auto is_address = [](const std::string& identity) {
    return identity.find('@') != std::string::npos;
  };
  const auto first_address = std::ranges::find_if(identities, is_address);
  if (first_address == identities.begin()) return false;
  return first_address != identities.end() ||
         std::ranges::count(titles, detail::lower_case(identities[0])) > 0;
}

}  // namespace

std::vector<std::string> read_identity_list(std::string_view text) {
  require_utf8(text);
  const std::vector<detail::TextLine> entries = list_entries(text);
  std::ranges::for_each(entries, require_no_key);
  std::vector<std::string> identities;
  std::ranges::transform(entries, std::back_inserter(identities), identity_in);
  if (identities.empty()) throw Error("the list has no identity");
  if (starts_with_heading(identities)) {
    entries[0].refuse(detail::quoted(identities[0]) +
                      " looks like a heading: put # before it, or give it with --id if it is an "
                      "identity");
  }
  return identities;
}

}  // namespace pairex::cli
