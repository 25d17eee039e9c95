// Stands in for backends/ifma.cpp: the same lane code for PAIREX_CURVE, on the model vector.
#define PAIREX_COMPACT

#include "backends/loops.hpp"
#include "field/lanes/batch.hpp"
#include "tests/model/vector.hpp"

namespace pairex::detail {

template <>
const Loops<PAIREX_CURVE>& ifma_loops() {
  using Model = Lanes<Constants<PAIREX_CURVE>, PortableKernels, test::ModelVector>;
  return LoopsOn<PAIREX_CURVE, Model>::table;
}

}  // namespace pairex::detail
