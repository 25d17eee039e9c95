// What each step costs in operations of Fp, which no machine changes.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "curves/curve.hpp"

namespace pairex::bench {

struct Tally {
  std::uint64_t products;  // unreduced, like the squares
  std::uint64_t squares;
  std::uint64_t reductions;
  std::uint64_t additions;  // and subtractions; one of unreduced values counts as two
  std::uint64_t inversions;
};

struct Count {
  std::string_view operation;
  std::string_view model;
  Tally tally;
};

/// Runs the code of the `portable` back end, with its choice of windows.
template <Curve C>
[[nodiscard]] std::vector<Count> count_operations();

}  // namespace pairex::bench
