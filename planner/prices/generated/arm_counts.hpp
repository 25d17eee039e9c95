#pragma once
#include <array>
#include "planner/prices/instruction_counts.hpp"
namespace pairex::detail::inline planner {
inline constexpr auto arm_counts = std::to_array<InstructionCounts>({{"bls12-381",673204,1481365,2047548,5485961}});
}
