#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace pairex::cli {

/// The help of every command, as a page for man(1).
[[nodiscard]] std::string manual_page(const CLI::App& app);

}  // namespace pairex::cli
