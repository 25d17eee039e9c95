// Resolves the name of an output to the file or descriptor behind it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/system/files.hpp"

namespace pairex::cli {

/// How an output is written depends on the file that its name resolves to, not on the spelling of
/// the name.
struct OutputTarget {
  /// Resolves a name without changing any file. Throws `Error` if the name cannot be an output.
  [[nodiscard]] static OutputTarget named(const std::string& name);
  [[nodiscard]] static OutputTarget standard_output();

  [[nodiscard]] std::filesystem::path folder() const;
  /// Whether both are the same file, even if it does not exist yet.
  [[nodiscard]] bool is_same_as(const OutputTarget& other) const;

  /// The name to show in messages.
  std::string name;
  /// The path after symbolic links are followed, so that replacing the file leaves the links
  /// intact.
  std::filesystem::path path{};
  /// Empty if there is no file yet.
  std::optional<os::FileStatus> status{};
  /// An inherited descriptor of the file. Other processes share its position, so the output must go
  /// through it.
  std::optional<int> descriptor{};
  /// Whether the user named the descriptor itself, and not a file that happens to be open on it.
  bool names_descriptor = false;
  /// A device, a pipe or a file that is open as a stream cannot be replaced.
  bool is_written_in_place = false;
};

/// What is left of a name when letter case and the form of accents make no difference.
[[nodiscard]] std::string folded_name(const std::string& name);

/// Throws an `Error` with the cause in `os::last_error` unless the call has worked.
void require_written(bool has_worked, const std::string& name);

}  // namespace pairex::cli
