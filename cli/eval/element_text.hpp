// Group elements as text. For public values: none of this is constant-time.
#pragma once

#include <string>

#include "runtime/calls.hpp"

namespace pairex::cli {

enum class Notation { encoding, coefficients };

[[nodiscard]] std::string element_text(const detail::AnyElement& element, Notation notation);

}  // namespace pairex::cli
