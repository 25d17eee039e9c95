#include "cli/io/input_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>

#include "cli/usage_error.hpp"

namespace pairex::cli {

InputFile::InputFile(const std::string& path, const Console& console)
    : name_(path == "-" ? "standard input" : path) {
  if (path == "-" && !console.has_standard_input()) {
    stream_ = console.in.rdbuf();
    return;
  }
  file_.reset(path == "-" ? os::duplicate(os::standard_input)
                          : os::open_to_read(os::path_of(path)));
  if (!file_.is_open()) refuse();
}

void InputFile::refuse() const {
  throw Error(fmt::format("cannot read {}: {}", name_, os::last_error().message()));
}

std::uintmax_t InputFile::size() const {
  const auto status = file_.is_open() ? os::status_of(file_.get()) : std::nullopt;
  return status && status->is_regular() ? status->size : 0;
}

std::size_t InputFile::read_some(std::span<char> bytes) {
  if (stream_ != nullptr)
    return static_cast<std::size_t>(stream_->sgetn(bytes.data(), std::ssize(bytes)));
  const auto count = os::read_some(file_.get(), bytes);
  if (!count) refuse();
  return *count;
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
  const auto status = os::status_of(path);
  return path != "-" && status && status->kind == os::FileStatus::Kind::folder;
}

void require_one_standard_input(const std::vector<std::string>& paths) {
  if (std::ranges::count(paths, "-") > 1) throw UsageError("only one input can be standard input");
}

}  // namespace pairex::cli
