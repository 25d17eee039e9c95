#include "cli/output_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "core/error.hpp"

namespace pairex::cli {
namespace {

namespace fs = std::filesystem;

/// A device, a pipe or another process's descriptor cannot be replaced.
bool is_stream(const fs::path& path) {
  const std::string name = path.string();
  return (fs::exists(path) && !fs::is_regular_file(path)) || name.starts_with("/dev/std") ||
         name.starts_with("/dev/fd/") || name.starts_with("/proc/");
}

std::string name_beside(const fs::path& target) {
  return target.parent_path() / fmt::format(".pairex-{:08x}.part", std::random_device()());
}

}  // namespace

OutputFile::OutputFile(const fs::path& path, FileRules rules)
    : name_(path.string()), rules_(rules) {
  if (path.empty()) throw Error("the name of the output file is empty");
  if (is_stream(path)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else {
    target_ = fs::weakly_canonical(fs::absolute(path));  // so that a link stays one
    if (fs::is_symlink(target_)) throw Error(name_ + " is a link to a file that does not exist");
    if (!rules.may_replace) require_absent();
    require(!fs::exists(target_) || access(target_.c_str(), W_OK) == 0);
    open_draft();
  }
  require(descriptor_ >= 0);
}

void OutputFile::open_draft() {
  const mode_t mode = rules_.is_secret || fs::exists(target_) ? 0600 : 0666;
  descriptor_ =
      open(fs::path(target_).parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
  if (descriptor_ >= 0 || errno != EOPNOTSUPP) return;
  draft_ = name_beside(target_);  // NFS and FAT have no files without a name
  descriptor_ = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
}

OutputFile::~OutputFile() {
  close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::require(bool has_worked) const {
  if (has_worked) return;
  throw Error(fmt::format("cannot write {}: {}", name_, std::generic_category().message(errno)));
}

void OutputFile::require_absent() const {
  if (fs::exists(fs::symlink_status(target_)))
    throw Error(name_ + " exists: give --force to overwrite it");
}

std::streamsize OutputFile::xsputn(const char* bytes, std::streamsize count) {
  for (std::streamsize done = 0; done < count;) {
    const ssize_t written =
        ::write(descriptor_, bytes + done, static_cast<std::size_t>(count - done));
    require(written > 0);
    done += written;
  }
  return count;
}

void OutputFile::settle() const { require(target_.empty() || fsync(descriptor_) == 0); }

void OutputFile::write(std::string_view content) {
  sputn(content.data(), static_cast<std::streamsize>(content.size()));
  settle();
}

void OutputFile::commit() {
  if (target_.empty()) return;
  settle();
  take_name();
  // The name should outlast a power cut too. Not every folder can be opened or synchronised.
  const int folder = open(fs::path(target_).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

void OutputFile::take_name() {
  struct stat old{};
  const bool replaces = rules_.may_replace && stat(target_.c_str(), &old) == 0;
  if (replaces && !rules_.is_secret) require(fchmod(descriptor_, old.st_mode & 0777) == 0);
  if (draft_.empty()) {
    // A link never replaces, so a file that has appeared meanwhile is safe too.
    const std::string name = replaces ? name_beside(target_) : target_;
    const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
    require(linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0);
    if (!replaces) return;
    draft_ = name;
  }
  if (!rules_.may_replace) require_absent();
  require(rename(draft_.c_str(), target_.c_str()) == 0);
  draft_.clear();
}

}  // namespace pairex::cli
