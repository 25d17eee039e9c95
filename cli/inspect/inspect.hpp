// pairex inspect
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/io/console.hpp"

namespace pairex::cli {

struct InspectOptions {
  std::vector<std::string> inputs{"-"};
  std::optional<std::string> chain;
};

void execute(const InspectOptions& options, const Console& console);

}  // namespace pairex::cli
