// pairex eval
#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"

namespace pairex::cli {

struct EvalOptions {
  std::string curve = "bls12-381";
  bool coordinates = false;
  /// `OP ARG...`, or `-` for the lines of standard input.
  std::vector<std::string> words;
};

void execute(const EvalOptions& options, const Console& console);

}  // namespace pairex::cli
