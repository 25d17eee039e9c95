// From a folder's declarations/ to its generated/.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace pairex::generator {

/// A file that is not as the declarations say it should be.
struct Change {
  std::filesystem::path file;
  std::optional<std::string> text;  // absent if the file should go
};

/// Writes nothing. Folders are relative to the working directory, which is the root of the
/// generated includes. Throws Refusal, naming the declaration at fault.
std::vector<Change> pending_changes(const std::vector<std::filesystem::path>& folders);

void apply_change(const Change& change);

}  // namespace pairex::generator
