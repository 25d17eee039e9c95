// The kernels of adx_kernels.S start by testing one flag, and without it jump to plain C++ that
// gives the same result. So `portable` and `adx` share one compiled copy of every formula.
#pragma once

#include <atomic>

#include "core/compiler.hpp"

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): adx_kernels.S reads it
extern "C" PAIREX_HIDDEN constinit std::atomic<bool> pairex_uses_adx;

namespace pairex::detail::inline field {

/// Applies to all threads at once. It starts as false, and must stay so on a CPU without ADX.
inline void use_adx_kernels(bool is_used) { pairex_uses_adx.store(is_used); }

inline bool uses_adx_kernels() { return pairex_uses_adx.load(std::memory_order_relaxed); }

}  // namespace pairex::detail::inline field
