// Reads the expressions of the planner's notation.
#pragma once

#include "planner/notation/algebra.hpp"

namespace pairex::detail::inline planner {

inline constexpr std::size_t digest_bytes = 32;

/// Parses one expression. `length` is that of the list which it defines, if it defines one.
[[nodiscard]] TypedExpression read_expression(Tokens& tokens, ProtocolBuilder& builder,
                                              const Quantity& length = 1);

}  // namespace pairex::detail::inline planner
