// Compiled once per curve.
#include "backends/routines.hpp"
#include "tests/constant_time/backend_use.hpp"
#include "tests/support/registry.hpp"

namespace pairex::test {
namespace {

bool leads_to(Backend backend) {
  const auto* current = &detail::loops<PAIREX_CURVE>();
#ifdef PAIREX_X86_64
  if (backend == Backend::ifma) return current == &detail::ifma_loops<PAIREX_CURVE>();
  if (backend == Backend::adx) return current == &detail::adx_loops<PAIREX_CURVE>();
#endif
  return backend == Backend::portable && current == &detail::portable_loops<PAIREX_CURVE>();
}

[[maybe_unused]] const bool is_enrolled = enrol(DispatchView{leads_to});

}  // namespace
}  // namespace pairex::test
