// pairex plan
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "backends/backend.hpp"
#include "cli/io/console.hpp"
#include "cli/io/table.hpp"

namespace pairex::cli {

struct PlanOptions {
  std::string file;
  /// An empty list means every curve that the profile has.
  std::vector<std::string> curves;
  std::optional<Backend> backend;
  std::optional<std::string> profile;
  std::string aim = "time";
  unsigned min_security = 0;
  /// The values of --set, each of the form NAME=NUMBER or NAME=RANGE.
  std::vector<std::string> sizes;
  bool steps = false;
  std::optional<std::string> svg_file;
  Format format = Format::table;
};

void execute(const PlanOptions& options, const Console& console);

}  // namespace pairex::cli
