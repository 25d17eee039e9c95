#pragma once

#include <cstddef>
#include <type_traits>

#include "core/compiler.hpp"
#include "core/wipe.hpp"
#include "core/words.hpp"

namespace pairex::detail {

/// A function, and a bound on the stack that it uses, which is wiped after each call. Results that
/// are secret go through a reference, so that no copy stays in the caller's frame.
template <class Result, class... Arguments>
  requires(std::is_void_v<Result> || std::is_scalar_v<Result>)
struct Routine {
  Result (*function)(Arguments...);
  std::size_t stack;

  Result operator()(Arguments... arguments) const {
    if constexpr (std::is_void_v<Result>) {
      run(arguments...);
      wipe_stack(stack);
    } else {
      const Result result = run(arguments...);
      wipe_stack(stack);
      return result;
    }
  }

 private:
  /// The wipe leaves gaps in its own frame, so the function starts below that.
  PAIREX_KERNEL Result run(Arguments... arguments) const {
    const Words<8> margin{};
    asm volatile("" : : "r"(&margin) : "memory");
    return function(arguments...);
  }
};

}  // namespace pairex::detail
