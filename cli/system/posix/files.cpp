#include "cli/system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "cli/system/drafts.hpp"
#include "cli/system/posix/extensions.hpp"
#include "cli/system/process.hpp"

namespace pairex::cli::os {
namespace {

FileStatus summary(const struct stat& status) {
  using enum FileStatus::Kind;
  const mode_t mode = status.st_mode;
  FileStatus::Kind kind = other;
  if (S_ISREG(mode)) kind = regular;
  if (S_ISDIR(mode)) kind = folder;
  if (S_ISCHR(mode)) kind = device;
  return {.kind = kind,
          .identity = {static_cast<std::uint64_t>(status.st_dev), status.st_ino, 0},
          .size = static_cast<std::uintmax_t>(status.st_size)};
}

}  // namespace

std::error_code last_error() { return {errno, std::generic_category()}; }

std::optional<FileStatus> status_of(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 ? std::optional(summary(status)) : std::nullopt;
}

std::optional<FileStatus> status_of(const Path& path) {
  struct stat status{};
  return stat_of_file(path, status) ? std::optional(summary(status)) : std::nullopt;
}

LinkEnd follow_links(Path path) {
  for (int left = 40;; --left) {  // the limit of Linux
    if (is_descriptor_name(path)) return {.path = path, .is_descriptor = true};
    if (!std::filesystem::is_symlink(path)) return {.path = path};
    if (left == 0 || !std::filesystem::exists(path)) return {.path = path, .is_broken = true};
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
}

bool is_device_name(const Path& /*name*/) { return false; }

int open_to_read(const Path& path) { return open(path.c_str(), O_RDONLY | O_NOCTTY | O_CLOEXEC); }

int open_to_append(const Path& path) {
  return open(path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
}

int duplicate(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 0); }

void close_descriptor(int descriptor) { close(descriptor); }

/// The command opens its own files with FD_CLOEXEC, which no inherited descriptor has.
bool is_inherited(int descriptor) {
  errno = EBADF;
  return (fcntl(descriptor, F_GETFD) & FD_CLOEXEC) == 0;
}

bool is_open_for_writing(int descriptor) {
  errno = EBADF;
  return (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

std::optional<std::size_t> read_some(int descriptor, std::span<char> bytes) {
  for (;;) {
    const ssize_t count = read(descriptor, bytes.data(), bytes.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) return {};
  }
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && (errno == EAGAIN || errno == EINTR)) {
      // Another process that shares an inherited descriptor may have made it non-blocking.
      pollfd room{.fd = descriptor, .events = POLLOUT, .revents = 0};
      if (poll(&room, 1, -1) < 0 && errno != EINTR) return false;
      continue;
    }
    if (written <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

bool may_write(const Path& path) {
  return faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
}

bool rename_draft(Descriptor& /*draft*/, const Path& from, const Path& to, bool may_replace) {
  // Unlike `rename`, `link` never replaces. A file system without links has only the caller's
  // check.
  if (!may_replace && link(from.c_str(), to.c_str()) == 0) return unlink(from.c_str()) == 0;
  if (!may_replace && errno == EEXIST) return false;
  return std::rename(from.c_str(), to.c_str()) == 0;
}

void synchronise_folder(const Path& folder) {
  const Descriptor opened(open_to_read(folder));
  if (opened.is_open()) fsync(opened.get());
}

/// If a standard stream is closed, a key file could be opened on its descriptor. So /dev/null is
/// opened there, in the wrong direction so that using the stream still fails.
void prepare_standard_streams() {
  for (const int stream : {standard_input, standard_output, standard_error}) {
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", stream == standard_input ? O_WRONLY : O_RDONLY);
  }
}

std::vector<std::string> arguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

}  // namespace pairex::cli::os
