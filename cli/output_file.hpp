// Files that appear whole or not at all.
#pragma once

#include <filesystem>
#include <string_view>

namespace pairex::cli {

/// Throws `Error`, and then leaves any file of that name as it was.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace pairex::cli
