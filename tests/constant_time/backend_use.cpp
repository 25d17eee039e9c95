#include "tests/constant_time/backend_use.hpp"

#include <cstdint>
#include <cstdlib>

#include "tests/catch.hpp"
#include "tests/support/registry.hpp"

extern "C" {
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): count_adx.S writes it
std::uint64_t pairex_adx_reductions = 0;
}

namespace pairex::test {

void check_runs_on_chosen_backend(const std::function<void()>& call) {
  const char* chosen = std::getenv("PAIREX_BACKEND");  // NOLINT(concurrency-mt-unsafe)
  REQUIRE(chosen != nullptr);
  const Backend backend = backend_named(chosen);
  REQUIRE_FALSE(enrolled<DispatchView>().empty());
  for (const DispatchView& dispatch : enrolled<DispatchView>()) CHECK(dispatch.leads_to(backend));

  pairex_adx_reductions = 0;
  call();
  // The lane model rests on the portable kernels.
  CHECK((pairex_adx_reductions > 0) == (backend == Backend::adx));
}

}  // namespace pairex::test
