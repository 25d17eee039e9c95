// Users' keys in files and folders.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/console.hpp"
#include "protocols/ibe/ibe.hpp"

namespace pairex::cli {

/// Reads one or more key files that were joined, or the pairex identities in a file for `age -i`.
[[nodiscard]] std::vector<ibe::UserKey> read_user_keys(std::string_view text);

/// Each path is such a file, or a folder of them. In a folder, files of other kinds are passed
/// over, and a key that cannot be read gets a warning. There is at least one key in the result.
[[nodiscard]] std::vector<ibe::UserKey> load_user_keys(std::span<const std::string> paths,
                                                       const Console& console);

/// A name for the file of each identity, without an ending. It is the identity, with %XX for each
/// byte that could mean something to a shell or a file system. A name that is too long, or that
/// differs from another only in letter case or in the form of an accent, ends in `~` and a hash.
[[nodiscard]] std::vector<std::string> file_names_for(std::span<const std::string> identities);

/// Makes a folder that only its owner can read, unless it exists.
void make_key_folder(const std::string& path);

}  // namespace pairex::cli
