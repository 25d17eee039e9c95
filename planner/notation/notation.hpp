// Reads a protocol in the planner's notation.
#pragma once

#include <string_view>

#include "planner/notation/index_scope.hpp"
#include "planner/notation/protocol.hpp"

namespace pairex::detail::inline planner {

/// Parses a description. A mistake throws `Error`, with its line, column and cause.
[[nodiscard]] Protocol read_protocol(std::string_view text, const Sizes& sizes = {});

}  // namespace pairex::detail::inline planner
