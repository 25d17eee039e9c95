#include "cli/output_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/error.hpp"

namespace pairex::cli {

void write_file(const std::filesystem::path& path, std::string_view content) {
  namespace fs = std::filesystem;
  // A device or a pipe cannot be replaced, and a link should not be.
  const bool is_stream = fs::exists(path) && !fs::is_regular_file(path);
  const fs::path target = is_stream ? path : fs::weakly_canonical(path);
  const fs::path draft =
      is_stream ? path : fs::path(fmt::format("{}.{}.part", target.string(), getpid()));

  std::ofstream file(draft, std::ios::binary);
  file << content;
  file.close();
  std::error_code failure(file ? 0 : errno, std::generic_category());
  if (!failure && !is_stream) fs::rename(draft, target, failure);
  if (failure) {
    if (!is_stream) fs::remove(draft);
    throw Error(fmt::format("cannot write {}: {}", path.string(), failure.message()));
  }
}

}  // namespace pairex::cli
