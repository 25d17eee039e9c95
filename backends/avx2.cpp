// The group routines of PAIREX_CURVE for the back end `avx2`.
#define PAIREX_ISA avx2
#define PAIREX_ISA_FEATURES "avx2,fma"

#include "field/x86_64/avx2.hpp"
#include "backends/group_routines.hpp"
#include "field/lanes/fma/blocks.hpp"
#include "field/words/assembly_fields.hpp"

#ifdef __FAST_MATH__
#error "Exact products need -fno-fast-math."
#endif

namespace pairex::detail::inline back_ends {

template <>
const GroupRoutines<PAIREX_CURVE>& compiled_group_routines<PAIREX_CURVE, Code::avx2>() {
  return group_routines_on<PAIREX_CURVE, Blocks<Constants<PAIREX_CURVE>, AssemblyKernels, Avx2>>;
}

}  // namespace pairex::detail::inline back_ends
