#include "cli/io/key_kind.hpp"

#include "cli/io/input_file.hpp"
#include "core/text_file.hpp"
#include "protocols/age/bech32.hpp"
#include "protocols/ibe/age_keys.hpp"

namespace pairex::cli {

std::optional<std::string> key_kind_in(const std::string& path, const Console& console) {
  using detail::age::has_prefix;
  const std::string name = os::text_of(os::name_to_reopen(os::path_of(path)));
  if (const auto status = os::status_of(name); !status || !status->is_regular()) return {};
  SecretText start(65536, '\0');
  start.resize(InputFile(name, console).read(start));
  // The key may have been saved as UTF-16, or may follow other text.
  std::erase(start, '\0');
  for (std::string_view rest = start; !rest.empty(); rest.remove_prefix(1)) {
    if (has_prefix(rest, detail::age_identity_prefix)) return std::string(age_identity_kind);
    // The file may hold plaintext, so `kind_of`, which copies a word, is called only at "pairex".
    if (!has_prefix(rest, "pairex")) continue;
    std::string kind = detail::kind_of(rest.substr(0, 256)).value_or("");
    if (kind.find("-key") != std::string::npos || kind.ends_with("-parameters")) return kind;
  }
  return {};
}

}  // namespace pairex::cli
