#pragma once

#include <cfenv>

namespace pairex::detail::inline core {

/// While this lives, floating-point operations round to nearest and never trap. The caller then
/// gets its own state back, without the new exception flags, which depend on the operands.
class RoundingToNearest {
 public:
  RoundingToNearest();
  RoundingToNearest(const RoundingToNearest&) = delete;
  RoundingToNearest& operator=(const RoundingToNearest&) = delete;
  ~RoundingToNearest();

 private:
#ifdef PAIREX_X86_64
  unsigned callers_;
#else
  std::fenv_t callers_{};
#endif
};

}  // namespace pairex::detail::inline core
