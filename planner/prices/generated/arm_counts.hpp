// Written by scripts/count-arm.
#pragma once
// clang-format off

#include <array>

#include "planner/prices/instruction_counts.hpp"

namespace pairex::detail::inline planner {

inline constexpr auto arm_counts = std::to_array<InstructionCounts>({
  {"alt-bn128", 465640, 961030, 1416932, 4154408},
  {"bls12-377", 671022, 1953904, 2570338, 7144073},
  {"bls12-381", 673204, 1481365, 2047548, 5485961},
  {"bls12-635", 2636235, 5449980, 7189298, 18120133},
  {"bls24-509", 1736220, 9559961, 13247398, 26285487},
  {"bls24-629", 3120706, 14278261, 22391932, 42922877},
  {"bn254", 457239, 838326, 1228700, 2435690},
  {"bn256-dsd", 465640, 1094528, 1575682, 3684062},
  {"bn256-nns", 465640, 1094528, 1575682, 4426994},
  {"bn446", 2010163, 4325993, 5446855, 10868572},
  {"bn462", 2335773, 4393632, 5729421, 11921239},
  {"bn638", 4729509, 10138381, 12350849, 25772008},
  {"kss18-508", 1843404, 6388863, 9482932, 23802932},
});

}  // namespace pairex::detail::inline planner
