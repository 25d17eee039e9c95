// The back end `adx` of PAIREX_CURVE.
#include "backends/basics.hpp"
#include "backends/loops.hpp"
#include "field/adx_fields.hpp"

namespace pairex::detail {

template <>
const Basics<PAIREX_CURVE>& adx_basics() {
  return basics_on<PAIREX_CURVE, AdxKernels>;
}

template <>
const Loops<PAIREX_CURVE>& adx_loops() {
  return LoopsOn<PAIREX_CURVE, Serial<Constants<PAIREX_CURVE>, AdxKernels>>::table;
}

}  // namespace pairex::detail
