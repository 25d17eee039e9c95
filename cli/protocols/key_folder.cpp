#include "cli/protocols/key_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>
#include <set>

#include "cli/io/input_file.hpp"
#include "cli/io/key_kind.hpp"
#include "cli/io/output_target.hpp"
#include "cli/protocols/identity.hpp"
#include "cli/protocols/input_forms.hpp"
#include "cli/system/rights.hpp"
#include "protocols/common/bytes.hpp"
#include "protocols/ibe/age_keys.hpp"

namespace pairex::cli {
namespace {

std::vector<ibe::UserKey> keys_in_folder(const std::string& folder, const Console& console) {
  std::error_code fault;
  const std::filesystem::directory_iterator entries(os::path_of(folder), fault);
  if (fault) throw Error(fmt::format("cannot read {}: {}", folder, fault.message()));
  std::vector<ibe::UserKey> keys;
  for (const auto& entry : std::set<std::filesystem::path>(begin(entries), end(entries))) {
    const std::string path = os::text_of(entry);
    try {
      const auto kind = key_kind_in(path, console);
      if (kind != "ibe-user-key" && kind != age_identity_kind) continue;
      std::ranges::move(load(path, console, read_user_keys), std::back_inserter(keys));
    } catch (const std::runtime_error& error) {
      report(console, fmt::format("warning: {}", error.what()));
    }
  }
  return keys;
}

std::string percent_encoded(const std::string& identity) {
  const bool is_text = is_plain_identity(identity);
  std::string name;
  for (const std::uint8_t c : ByteView(identity)) {
    const bool is_mark = std::string_view("@._+-").find(static_cast<char>(c)) != std::string::npos;
    const bool is_safe = c < 0x80 ? std::isalnum(c) != 0 || (is_mark && !name.empty()) : is_text;
    name += is_safe ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  if (name.empty() || !os::is_device_name(os::path_of(name))) return name;
  return fmt::format("%{:02X}{}", ByteView(name)[0], name.substr(1));
}

}  // namespace

std::vector<ibe::UserKey> read_user_keys(std::string_view text) {
  if (bare_hex(text)) throw Error("a key in bare hex needs --params, and its --id or --id-hex");
  std::vector<ibe::UserKey> keys;
  for (const std::string_view file : joined_files(text)) {
    const auto lines = age_keys_in(file, detail::age_identity_prefix);
    if (lines.empty() || detail::kind_of(file)) keys.push_back(ibe::UserKey::from_text(file));
    for (const std::string_view line : lines)
      keys.push_back(detail::AgeIdentity::from_text(line).key);
  }
  return keys;
}

std::vector<ibe::UserKey> load_user_keys(std::span<const std::string> paths,
                                         const Console& console) {
  std::vector<ibe::UserKey> keys;
  for (const std::string& path : paths) {
    std::ranges::move(
        is_folder(path) ? keys_in_folder(path, console) : load(path, console, read_user_keys),
        std::back_inserter(keys));
  }
  if (keys.empty()) throw Error(fmt::format("there is no user's key in {}", paths.back()));
  return keys;
}

std::vector<std::string> file_names_for(std::span<const std::string> identities) {
  constexpr std::size_t longest = 200, hash_digits = 32;
  std::vector<std::string> names;
  std::map<std::string, std::size_t> uses;
  for (const std::string& identity : identities)
    ++uses[folded_name(names.emplace_back(percent_encoded(identity)))];
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::string& name = names[i];
    if (!name.empty() && name.size() <= longest && uses[folded_name(name)] == 1) continue;
    std::size_t kept = std::min(name.size(), longest);
    while ((name[kept] & 0xc0) == 0x80) --kept;  // the start of a character in UTF-8
    name.erase(kept).append("~").append(
        std::string_view(detail::to_hex(detail::sha256({identities[i]}))).substr(0, hash_digits));
  }
  return names;
}

void make_key_folder(const std::string& path) {
  if (is_folder(path)) return;
  if (os::status_of(path)) throw Error(path + " is a file, but these keys go in a folder");
  require_written(os::create_private_folder(os::path_of(path)), path);
}

}  // namespace pairex::cli
