// The group routines of PAIREX_CURVE for the back end `ifma`.
#define PAIREX_ISA avx512
#define PAIREX_ISA_FEATURES "avx512f,avx512dq,avx512vl,avx512ifma,bmi2"

#include "backends/group_routines.hpp"
#include "field/lanes/ifma/lanes.hpp"
#include "field/words/assembly_fields.hpp"
#include "field/x86_64/avx512.hpp"

namespace pairex::detail::inline back_ends {

template <>
const GroupRoutines<PAIREX_CURVE>& compiled_group_routines<PAIREX_CURVE, Code::ifma>() {
  return group_routines_on<PAIREX_CURVE, Lanes<Constants<PAIREX_CURVE>, AssemblyKernels, Avx512>>;
}

}  // namespace pairex::detail::inline back_ends
