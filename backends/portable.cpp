// The back end `portable` of PAIREX_CURVE.
#include "backends/basics.hpp"
#include "backends/loops.hpp"

namespace pairex::detail {

template <>
const Basics<PAIREX_CURVE>& portable_basics() {
  return basics_on<PAIREX_CURVE, PortableKernels>;
}

template <>
const Loops<PAIREX_CURVE>& portable_loops() {
  return LoopsOn<PAIREX_CURVE, Serial<Constants<PAIREX_CURVE>, PortableKernels>>::table;
}

}  // namespace pairex::detail
