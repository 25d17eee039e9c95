// Leaves nothing of a secret in the registers or on a stack.
#pragma once

#include <cstddef>

#include "core/timing_mode.hpp"

namespace pairex::detail::inline core {

/// Clears the registers, and wipes that much of the stack below the caller, where its callees kept
/// their temporaries.
void scrub(std::size_t stack_size);

/// Scrubs when it goes out of scope. It comes first in each public call that moves secret bytes
/// outside a `Routine`, such as reading a key or decrypting.
struct ScrubOnExit {
  /// What such a call uses of its caller's stack, with room for libsodium and for the registers
  /// that the dynamic linker saves.
  static constexpr std::size_t stack_size = 24 << 10;

  ScrubOnExit() = default;
  ScrubOnExit(const ScrubOnExit&) = delete;
  ScrubOnExit& operator=(const ScrubOnExit&) = delete;
  ~ScrubOnExit() { scrub(stack_size); }

  DataIndependentTiming timing{};
};

}  // namespace pairex::detail::inline core
