// The back end `ifma` of PAIREX_CURVE. Its object file is sealed: see cmake/library.cmake.
#include "backends/loops.hpp"
#include "field/adx_fields.hpp"
#include "field/lanes/avx512.hpp"
#include "field/lanes/batch.hpp"

namespace pairex::detail {

template <>
const Loops<PAIREX_CURVE>& ifma_loops() {
  return LoopsOn<PAIREX_CURVE, Lanes<Constants<PAIREX_CURVE>, AdxKernels, Avx512>>::table;
}

}  // namespace pairex::detail
