// Looks for what a call leaves behind, by running it on a stack of its own.
#pragma once

#include <cstddef>
#include <functional>

namespace pairex::test {

/// Runs `call` after `choose(0)` and after `choose(1)`, which put different secrets in the same
/// places. Returns the number of bytes in which the two runs left the stack different.
std::size_t traces_on_stack(const std::function<void(std::size_t)>& choose,
                            const std::function<void()>& call);

}  // namespace pairex::test
