#include "cli/system/posix/extensions.hpp"

#include <fcntl.h>
#include <sys/acl.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <type_traits>

#include "cli/system/drafts.hpp"
#include "core/text_file.hpp"

namespace pairex::cli::os {
namespace {

using OwnedAcl = std::unique_ptr<std::remove_pointer_t<acl_t>, decltype(&acl_free)>;

OwnedAcl owned(acl_t acl) { return {acl, acl_free}; }

bool has_failed_for_lack_of_acl() { return errno == ENOENT || errno == ENOTSUP; }

bool give_acl(int descriptor, const OwnedAcl& acl) {
  return acl && acl_set_fd_np(descriptor, acl.get(), ACL_TYPE_EXTENDED) == 0;
}

std::optional<int> descriptor_named(const Path& path) {
  const LinkEnd end = follow_links(path);
  const auto number = detail::read_count(end.path.filename().string());
  if (!end.is_descriptor || !number) return {};
  return static_cast<int>(*number);
}

}  // namespace

/// The entries of /dev/fd are not links here, and /dev/stdout is a link to one of them.
bool is_descriptor_name(const Path& path) {
  return is_same_file(status_of(path.parent_path() / "."), status_of(Path("/dev/fd")));
}

/// For a name in /dev/fd, `stat` need not give the device and the number of the file itself.
bool stat_of_file(const Path& path, struct stat& status) {
  if (stat(path.c_str(), &status) != 0) return false;
  const std::optional<int> descriptor =
      S_ISDIR(status.st_mode) ? std::nullopt : descriptor_named(path);
  return !descriptor || fstat(*descriptor, &status) == 0;
}

Path name_to_reopen(const Path& path) {
  const std::optional<int> descriptor = descriptor_named(path);
  if (!descriptor) return path;
  std::array<char, MAXPATHLEN> name{};
  const bool is_found = fcntl(*descriptor, F_GETPATH, name.data()) == 0 &&
                        is_same_file(status_of(Path(name.data())), status_of(*descriptor));
  return is_found ? name.data() : Path();
}

int create_unnamed(const Path& /*folder*/, bool /*is_private*/) {
  errno = ENOTSUP;
  return -1;
}

bool name_unnamed(int /*descriptor*/, const Path& /*path*/) {
  errno = ENOTSUP;
  return false;
}

/// An ACL overrides the mode, so a private file must not inherit one even for a moment.
int create_named(const Path& path, bool is_private) {
  constexpr int flags = O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC;
  const mode_t mode = mode_of_new_file(is_private);
  if (!is_private) return open(path.c_str(), flags, mode);

  const std::unique_ptr<std::remove_pointer_t<filesec_t>, decltype(&filesec_free)> rights(
      filesec_init(), filesec_free);
  const OwnedAcl empty = owned(acl_init(0));
  acl_t acl = empty.get();
  acl_flagset_t acl_flags{};
  const bool is_ready =
      rights && empty && acl_get_flagset_np(acl, &acl_flags) == 0 &&
      acl_add_flag_np(acl_flags, ACL_FLAG_NO_INHERIT) == 0 &&
      filesec_set_property(rights.get(), FILESEC_MODE, &mode) == 0 &&
      filesec_set_property(rights.get(), FILESEC_ACL, static_cast<void*>(&acl)) == 0;
  if (!is_ready) return -1;
  const int file = openx_np(path.c_str(), flags, rights.get());
  return file < 0 && errno == ENOTSUP ? open(path.c_str(), flags, mode) : file;  // it has no ACLs
}

/// `fsync` alone leaves the bytes in the drive's cache, but is all that some file systems have.
bool synchronise(int descriptor) {
  return fcntl(descriptor, F_FULLFSYNC) == 0 || (errno != EIO && fsync(descriptor) == 0);
}

std::optional<Acl> acl_of(const Path& path) {
  const OwnedAcl acl = owned(acl_get_file(path.c_str(), ACL_TYPE_EXTENDED));
  if (!acl) return has_failed_for_lack_of_acl() ? std::optional(Acl{}) : std::nullopt;
  const ssize_t size = acl_size(acl.get());
  if (size < 0) return {};
  Acl bytes(static_cast<std::size_t>(size));
  if (acl_copy_ext(bytes.data(), acl.get(), size) < 0) return {};
  return bytes;
}

bool set_acl(int descriptor, const Acl& acl, mode_t mode) {
  return give_acl(descriptor, owned(acl_copy_int(acl.data()))) && fchmod(descriptor, mode) == 0;
}

bool remove_acl(int descriptor) {
  if (!owned(acl_get_fd_np(descriptor, ACL_TYPE_EXTENDED))) return has_failed_for_lack_of_acl();
  return give_acl(descriptor, owned(acl_init(0)));
}

}  // namespace pairex::cli::os
