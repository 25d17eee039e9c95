// The public calls that can be timed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bench/timing.hpp"

namespace pairex::bench {

struct Operation {
  std::string_view name;
  /// Draws random inputs.
  Workload (*prepare)();
  bool constant_time = true;
};

/// The same on every curve.
[[nodiscard]] std::vector<std::string> operation_names();

/// Throws `Error` if this build has no such curve or operation.
[[nodiscard]] const Operation& find_operation(std::string_view curve, std::string_view name);

}  // namespace pairex::bench
