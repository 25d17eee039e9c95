#pragma once
#include "backends/choice.hpp"
namespace pairex::detail {
inline constexpr std::array<Choice, 0> choices{};
}
