// Owners, groups, modes and access control lists.
#include "cli/system/rights.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "cli/system/descriptor.hpp"
#include "cli/system/posix/extensions.hpp"

namespace pairex::cli::os {
namespace {

/// A refusal is not a failure. EINVAL means that the user or group has no id in this user
/// namespace.
bool change_ids_if_allowed(int descriptor, uid_t user, gid_t group) {
  return fchown(descriptor, user, group) == 0 || errno == EPERM || errno == EINVAL ||
         errno == ENOTSUP || errno == ENOSYS;
}

/// Only a privileged user can. For any other, the file stays with the user who wrote it.
bool copy_owner(const struct stat& old, int descriptor) {
  return change_ids_if_allowed(descriptor, old.st_uid, static_cast<gid_t>(-1));
}

bool has_private_mode(const struct stat& status) {
  return (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

bool copy_group_and_mode(const struct stat& old, const Acl& acl, int descriptor) {
  struct stat now{};
  if (!change_ids_if_allowed(descriptor, static_cast<uid_t>(-1), old.st_gid) ||
      fstat(descriptor, &now) != 0 || !remove_acl(descriptor)) {
    return false;
  }
  const auto mode = static_cast<mode_t>(old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
  if (now.st_gid != old.st_gid) {
    // The group has changed, so any user may have moved between "group" and "others". Both get only
    // the rights that both had, and none if an ACL may have denied someone access.
    const unsigned common = acl.empty() ? mode & (mode >> 3U) & S_IRWXO : 0U;
    return fchmod(descriptor, static_cast<mode_t>((mode & S_IRWXU) | common << 3 | common)) == 0;
  }
  return acl.empty() ? fchmod(descriptor, mode) == 0 : set_acl(descriptor, acl, mode);
}

}  // namespace

bool make_private(int descriptor) {
  struct stat status{};
  if (fstat(descriptor, &status) != 0) return false;
  if (!S_ISREG(status.st_mode)) return true;
  return (has_private_mode(status) || fchmod(descriptor, S_IRUSR | S_IWUSR) == 0) &&
         remove_acl(descriptor);
}

bool keep_private(int descriptor) { return remove_acl(descriptor); }

bool create_private_folder(const Path& path) {
  if (mkdir(path.c_str(), S_IRWXU) != 0) return false;
  const Descriptor folder(open_to_read(path));
  return folder.is_open() && remove_acl(folder.get());
}

bool copy_rights(const Path& old, int descriptor) {
  struct stat status{};
  const std::optional<Acl> acl = acl_of(old);
  return acl && stat(old.c_str(), &status) == 0 && copy_group_and_mode(status, *acl, descriptor) &&
         copy_owner(status, descriptor);
}

bool copy_trusted_owner(const Path& old, const Path& folder, int descriptor) {
  struct stat status{}, of_folder{};
  const bool is_trusted = stat(old.c_str(), &status) == 0 && has_private_mode(status) &&
                          stat(folder.c_str(), &of_folder) == 0 &&
                          (of_folder.st_mode & (S_IWGRP | S_IWOTH)) == 0;
  return !is_trusted || copy_owner(status, descriptor);
}

}  // namespace pairex::cli::os
