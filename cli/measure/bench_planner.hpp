// pairex bench --save, --protocols and --plan
#pragma once

#include <string>

#include "cli/measure/bench.hpp"

namespace pairex::cli {

/// Measures a profile and saves it. The file's prices for other curves and back ends are kept.
void save_profile(const std::string& path, const BenchOptions& options, const Console& console);

void time_protocols(const BenchOptions& options, const Console& console);
void time_plans(const BenchOptions& options, const Console& console);

}  // namespace pairex::cli
