#include "cli/io/input_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <istream>
#include <system_error>

#include "cli/usage_error.hpp"

namespace pairex::cli {

InputFile::InputFile(const std::string& path, const Console& console)
    : name_(path == "-" ? "standard input" : path) {
  if (path == "-" && !console.has_standard_input()) {
    stream_ = console.in.rdbuf();
    return;
  }
  file_.reset(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                          : open(path.c_str(), O_RDONLY | O_NOCTTY | O_CLOEXEC));
  if (!file_.is_open()) refuse();
}

void InputFile::refuse() const {
  throw Error(fmt::format("cannot read {}: {}", name_, std::generic_category().message(errno)));
}

std::uintmax_t InputFile::size() const {
  struct stat status{};
  const bool is_regular =
      file_.is_open() && fstat(file_.get(), &status) == 0 && S_ISREG(status.st_mode);
  return is_regular ? static_cast<std::uintmax_t>(status.st_size) : 0;
}

std::size_t InputFile::read_some(std::span<char> bytes) {
  if (stream_ != nullptr)
    return static_cast<std::size_t>(stream_->sgetn(bytes.data(), std::ssize(bytes)));
  for (;;) {
    const ssize_t count = ::read(file_.get(), bytes.data(), bytes.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) refuse();
  }
}

std::size_t InputFile::read(std::span<char> bytes) {
  std::size_t done = 0;
  for (std::size_t count = 1; count > 0 && done < bytes.size(); done += count)
    count = read_some(bytes.subspan(done));
  return done;
}

SecretText InputFile::read_all(std::size_t most_mebibytes) {
  SecretText all, block(65536, '\0');
  all.reserve(block.size());  // forces the text onto the heap, where it is wiped
  for (std::size_t size = block.size(); size == block.size();) {
    size = read(block);
    if (all.size() + size > most_mebibytes << 20)
      throw Error(fmt::format("{} is longer than the limit of {} MiB", name_, most_mebibytes));
    all.append(block, 0, size);
  }
  return all;
}

bool is_folder(const std::string& path) {
  struct stat status{};
  return path != "-" && stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

void require_one_standard_input(const std::vector<std::string>& paths) {
  if (std::ranges::count(paths, "-") > 1) throw UsageError("only one input can be standard input");
}

}  // namespace pairex::cli
