// `WordKernels`: those of the back end `portable`. On x86-64 they are also those of `adx`.
#pragma once

#ifdef PAIREX_X86_64
#include "field/words/assembly_fields.hpp"
#else
#include "field/words/kernels.hpp"
#endif

namespace pairex::detail::inline field::inline PAIREX_ISA {

#ifdef PAIREX_X86_64
using WordKernels = AssemblyKernels;
#else
using WordKernels = PortableKernels;
#endif

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
