#include "cli/input_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <istream>
#include <system_error>

#include "cli/usage_error.hpp"

namespace pairex::cli {

InputFile::InputFile(const std::string& path, const Console& console)
    : name_(path == "-" ? "standard input" : path),
      source_(path == "-" ? console.in.rdbuf() : &file_) {
  file_.pubsetbuf(nullptr, 0);  // or it would keep a copy that nobody wipes
  if (path != "-" && file_.open(path, std::ios::in | std::ios::binary) == nullptr)
    throw Error(fmt::format("cannot read {}: {}", name_, std::generic_category().message(errno)));
}

std::size_t InputFile::read(std::span<char> bytes) {
  try {
    return static_cast<std::size_t>(source_->sgetn(bytes.data(), std::ssize(bytes)));
  } catch (const std::ios_base::failure& failure) {
    throw Error(fmt::format("cannot read {}: {}", name_, failure.code().message()));
  }
}

SecretText InputFile::read_all(std::size_t most_mebibytes) {
  SecretText all, block(65536, '\0');
  all.reserve(block.size());  // on the heap, where it is wiped
  for (std::size_t size = block.size(); size == block.size();) {
    size = read(block);
    if (all.size() + size > most_mebibytes << 20)
      throw Error(fmt::format("{} is longer than the limit of {} MiB", name_, most_mebibytes));
    all.append(block, 0, size);
  }
  return all;
}

void require_one_standard_input(const std::vector<std::string>& paths) {
  if (std::ranges::count(paths, "-") > 1) throw UsageError("only one input can be standard input");
}

}  // namespace pairex::cli
