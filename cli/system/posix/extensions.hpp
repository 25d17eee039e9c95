// What Linux and macOS each add to POSIX in their own way.
#pragma once

#include <sys/stat.h>

#include <optional>
#include <vector>

#include "cli/system/files.hpp"

namespace pairex::cli::os {

/// Whether the path is the system's name for a descriptor. The text of such a link may name another
/// file or none.
[[nodiscard]] bool is_descriptor_name(const Path& path);

/// `stat`, which for the name of a descriptor describes the file that is open there.
[[nodiscard]] bool stat_of_file(const Path& path, struct stat& status);

[[nodiscard]] constexpr mode_t mode_of_new_file(bool is_private) {
  return is_private ? 0600 : 0666;
}

/// An access control list (ACL), in the system's form. It is empty if the file has only a mode.
using Acl = std::vector<char>;

[[nodiscard]] std::optional<Acl> acl_of(const Path& path);
/// Gives a file an ACL that is not empty, and the mode that goes with it.
[[nodiscard]] bool set_acl(int descriptor, const Acl& acl, mode_t mode);
/// Also removes what the file has inherited from its folder.
[[nodiscard]] bool remove_acl(int descriptor);

}  // namespace pairex::cli::os
