// `ArmKernels`, for whichever Arm this is.
#pragma once

#ifdef PAIREX_AARCH64
#include "field/aarch64_kernels.hpp"  // IWYU pragma: export
#else
#include "field/neon_kernels.hpp"  // IWYU pragma: export
#endif
