// What each step costs in operations of Fp, which no machine changes.
#pragma once

#include <string_view>
#include <vector>

#include "core/field_tally.hpp"
#include "curves/curve.hpp"

namespace pairex::bench {

struct Count {
  std::string_view operation;
  std::string_view model;
  detail::FieldTally tally;
};

/// Runs the code of the `portable` back end, with its choice of windows.
template <Curve C>
[[nodiscard]] std::vector<Count> count_operations();

}  // namespace pairex::bench
