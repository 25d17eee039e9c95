// `ArmKernels`, for whichever Arm this is.
#pragma once

#ifdef PAIREX_AARCH64
#include "field/words/assembly_fields.hpp"

namespace pairex::detail::inline field::inline PAIREX_ISA {
using ArmKernels = AssemblyKernels;
}
#else
#include "field/armv7/neon_kernels.hpp"  // IWYU pragma: export
#endif
