#pragma once

#include <string_view>

namespace pairex::detail::inline planner {

/// A row of generated/arm_counts.hpp: the instructions of a power in each group, and of a pairing.
struct InstructionCounts {
  std::string_view curve;
  double g1, g2, gt, pairing;
};

}  // namespace pairex::detail::inline planner
