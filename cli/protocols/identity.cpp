#include "cli/protocols/identity.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>
#include <set>

#include "cli/io/input_file.hpp"
#include "cli/protocols/identity_list.hpp"
#include "cli/usage_error.hpp"
#include "core/text_file.hpp"
#include "protocols/ibe/state.hpp"

namespace pairex::cli {
namespace {

[[noreturn]] void refuse_identity(const std::string& cause) {
  throw Error("the identity " + cause +
              "; if these exact bytes are meant, give them with --id-hex");
}

bool is_space(utf8proc_int32_t code) { return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS; }

/// Several scripts and emoji are spelt with joiners, variation selectors or tags, which change the
/// character before them.
bool shapes_previous(utf8proc_int32_t code, utf8proc_int32_t previous) {
  const bool is_joiner = code == 0x200c || code == 0x200d;
  const bool is_selector = utf8proc_category(code) == UTF8PROC_CATEGORY_MN;
  const bool is_tag = code >= 0xe0020 && code <= 0xe007f;
  return (is_joiner || is_selector || is_tag) && previous > 0x7f && !is_space(previous);
}

/// `previous` is 0 for the first character.
void require_plain_character(utf8proc_int32_t code, utf8proc_int32_t previous, bool is_last) {
  if (code == 0xfeff) refuse_identity("has a byte order mark");
  if (code == '\r') refuse_identity("has a carriage return, as the lines of a Windows file do");
  const utf8proc_category_t category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_CC)
    refuse_identity(fmt::format("has the control character U+{:04X}", code));
  if (category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP)
    refuse_identity(fmt::format("has a line separator (U+{:04X})", code));
  if (utf8proc_get_property(code)->ignorable != 0 && !shapes_previous(code, previous))
    refuse_identity(fmt::format("has an invisible character (U+{:04X})", code));
  if ((previous == 0 || is_last) && is_space(code))
    refuse_identity(fmt::format("{} with a space (U+{:04X})", is_last ? "ends" : "starts", code));
}

/// Whether valid UTF-8 is in Unicode's normalisation form C.
bool is_composed(ByteView text) {
  utf8proc_uint8_t* composed = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(text.data(), std::ssize(text), &composed,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(composed, std::free);
  if (size < 0) throw std::bad_alloc();  // valid text fails for no other reason
  return std::equal(text.begin(), text.end(), composed, composed + size);
}

}  // namespace

void require_plain_identity(std::string_view text) {
  if (text.empty()) refuse_identity("is empty");
  const ByteView bytes = text;
  utf8proc_int32_t code = 0;
  for (utf8proc_ssize_t at = 0, size = 0; at < std::ssize(text); at += size) {
    const utf8proc_int32_t previous = code;
    size = utf8proc_iterate(bytes.data() + at, std::ssize(text) - at, &code);
    if (size < 0) refuse_identity(fmt::format("is not valid UTF-8 at byte {}", at + 1));
    require_plain_character(code, previous, at + size == std::ssize(text));
  }
  if (!is_composed(bytes))
    refuse_identity("has decomposed accents, or is otherwise not in Unicode's normal form NFC");
}

bool is_plain_identity(ByteView bytes) {
  try {
    require_plain_identity(std::string(bytes.begin(), bytes.end()));
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::vector<std::string> IdentityOptions::read(std::vector<std::string> other_inputs,
                                               const Console& console) const {
  if (count() == 0 && lists.empty()) throw UsageError("give --id, --id-hex or --ids");
  other_inputs.insert(other_inputs.end(), lists.begin(), lists.end());
  require_one_standard_input(other_inputs);

  std::vector<std::string> identities;
  std::set<std::string> seen;
  const auto add = [&](const std::string& identity) {
    detail::require_identity_size(identity);
    if (seen.insert(identity).second) identities.push_back(identity);
  };
  for (const std::string& text : texts) {
    require_plain_identity(text);
    if (text.find(',') != std::string::npos) {
      report(console, fmt::format("warning: {} is one identity, with its comma; for several, "
                                  "repeat --id or give --ids",
                                  detail::quoted(text)));
    }
    add(text);
  }
  for (const std::string& hex : hexes) {
    const auto bytes = detail::read_hex(hex);
    if (!bytes) throw Error("--id-hex takes whole bytes in hex, for one identity");
    add({bytes->begin(), bytes->end()});
  }
  for (const std::string& path : lists)
    std::ranges::for_each(load(path, console, read_identity_list), add);
  return identities;
}

}  // namespace pairex::cli
