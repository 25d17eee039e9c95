// Operations in Fp, for the code that counts them.
#pragma once

#include <concepts>
#include <cstdint>

namespace pairex::detail {

struct FieldTally {
  std::uint64_t products;  // unreduced, like the squares
  std::uint64_t squares;
  std::uint64_t reductions;
  std::uint64_t additions;  // and subtractions; one of unreduced values counts as two
  std::uint64_t inversions;
};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
inline constinit thread_local FieldTally field_tally{};

template <std::invocable Step>
FieldTally tally_of(Step step) {
  field_tally = {};
  step();
  return field_tally;
}

}  // namespace pairex::detail
