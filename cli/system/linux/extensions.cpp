#include "cli/system/posix/extensions.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "cli/system/drafts.hpp"

namespace pairex::cli::os {
namespace {

constexpr const char* acl_attribute = "system.posix_acl_access";
// As in the kernel's headers, which a system with musl need not have.
constexpr std::size_t longest_attribute = 65536;
constexpr int proc_file_system = 0x9fa0;

bool has_failed_for_lack_of_acl() { return errno == ENODATA || errno == ENOTSUP; }

/// The link through which an unnamed file gets a name.
std::array<char, 32> link_in_proc(int descriptor) {
  std::array<char, 32> name{};
  fmt::format_to(name.data(), "/proc/self/fd/{}", descriptor);
  return name;
}

}  // namespace

bool is_descriptor_name(const Path& path) {
  struct statfs system{};
  return std::filesystem::is_symlink(path) &&
         statfs((path.parent_path() / ".").c_str(), &system) == 0 &&
         system.f_type == proc_file_system;
}

bool stat_of_file(const Path& path, struct stat& status) {
  return stat(path.c_str(), &status) == 0;
}

Path name_to_reopen(const Path& path) { return path; }

/// NFS and FAT do not support O_TMPFILE, and without /proc the file could not be linked.
int create_unnamed(const Path& folder, bool is_private) {
  const int file =
      open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode_of_new_file(is_private));
  if (file < 0 || is_same_file(status_of(Path(link_in_proc(file).data())), status_of(file)))
    return file;
  close(file);
  return -1;
}

bool name_unnamed(int descriptor, const Path& path) {
  return linkat(AT_FDCWD, link_in_proc(descriptor).data(), AT_FDCWD, path.c_str(),
                AT_SYMLINK_FOLLOW) == 0;
}

/// The group bits of the mode are the mask of an ACL, so in a private file no entry grants access.
int create_named(const Path& path, bool is_private) {
  return open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode_of_new_file(is_private));
}

bool synchronise(int descriptor) { return fsync(descriptor) == 0; }

std::optional<Acl> acl_of(const Path& path) {
  Acl acl(longest_attribute);
  const ssize_t size = getxattr(path.c_str(), acl_attribute, acl.data(), acl.size());
  if (size < 0 && !has_failed_for_lack_of_acl()) return {};
  acl.resize(size < 0 ? 0 : static_cast<std::size_t>(size));
  return acl;
}

/// The ACL includes the mode.
bool set_acl(int descriptor, const Acl& acl, mode_t /*mode*/) {
  return fsetxattr(descriptor, acl_attribute, acl.data(), acl.size(), 0) == 0;
}

bool remove_acl(int descriptor) {
  if (fgetxattr(descriptor, acl_attribute, nullptr, 0) < 0) return has_failed_for_lack_of_acl();
  return fremovexattr(descriptor, acl_attribute) == 0;
}

}  // namespace pairex::cli::os
