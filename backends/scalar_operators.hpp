// The sum, difference and product of two scalars. Finding a routine and wiping after it takes ten
// times as long as a sum, so where there is a kernel that wipes after itself, these call it
// directly.
#pragma once

#include "backends/dispatch.hpp"
#include "curves/constants.hpp"
#include "field/words/word_kernels.hpp"
#include "field/x86_64/adx_switch.hpp"

namespace pairex::detail::inline back_ends {

enum class ScalarOperator { add, subtract, multiply };

template <Curve C, ScalarOperator Which>
PAIREX_KERNEL void operate_by_routine(ScalarStorage<C>& out, const ScalarStorage<C>& a,
                                      const ScalarStorage<C>& b) {
  using Routines = ScalarRoutines<C>;
  constexpr std::array routines{&Routines::add, &Routines::subtract, &Routines::multiply};
  (scalar_routines<C>().*routines[static_cast<std::size_t>(Which)])(out, a, b);
}

/// `out` may be a or b.
template <Curve C, ScalarOperator Which>
PAIREX_INLINE void operate(ScalarStorage<C>& out, const ScalarStorage<C>& a,
                           const ScalarStorage<C>& b) {
#ifdef PAIREX_X86_64
  if constexpr (HasAssembly<Constants<C>::r>) {
    using K = AssemblyKernelsOf<Constants<C>::r.size()>;
    constexpr std::array kernels{K::add_and_wipe, K::subtract_and_wipe, K::multiply_and_wipe};
    constexpr auto kernel = kernels[static_cast<std::size_t>(Which)];
    if (uses_adx_kernels()) return kernel(out, a, b, Prime<Constants<C>::r>::modulus);
  }
#endif
  operate_by_routine<C, Which>(out, a, b);
}

}  // namespace pairex::detail::inline back_ends
