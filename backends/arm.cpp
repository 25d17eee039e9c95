// The back end `arm` of PAIREX_CURVE.
#include "backends/basics.hpp"
#include "backends/loops.hpp"
#include "field/arm_kernels.hpp"

namespace pairex::detail {

template <>
const Basics<PAIREX_CURVE>& arm_basics() {
  return basics_on<PAIREX_CURVE, ArmKernels>;
}

template <>
const Loops<PAIREX_CURVE>& arm_loops() {
  return LoopsOn<PAIREX_CURVE, Serial<Constants<PAIREX_CURVE>, ArmKernels>>::table;
}

}  // namespace pairex::detail
