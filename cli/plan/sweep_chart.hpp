#pragma once

#include <string>

#include "cli/plan/sweep.hpp"

namespace pairex::cli {

/// An SVG file of time against size, with a panel for each algorithm and a line for each curve.
/// Both axes are logarithmic if the sizes grow by a factor.
[[nodiscard]] std::string sweep_chart(const Sweep& sweep, const std::string& title);

}  // namespace pairex::cli
