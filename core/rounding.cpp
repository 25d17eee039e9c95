#include "core/rounding.hpp"

#ifdef PAIREX_X86_64
#include <xmmintrin.h>
#endif

namespace pairex::detail::inline core {

#ifdef PAIREX_X86_64

// <cfenv> also saves and loads the state of the x87 unit, which is slow and which nothing here
// uses.
RoundingToNearest::RoundingToNearest() : callers_(_mm_getcsr()) {
  _mm_setcsr(_MM_MASK_MASK | _MM_ROUND_NEAREST);
}

RoundingToNearest::~RoundingToNearest() { _mm_setcsr(callers_); }

#else

RoundingToNearest::RoundingToNearest() {
  std::feholdexcept(&callers_);
  std::fesetround(FE_TONEAREST);
}

RoundingToNearest::~RoundingToNearest() { std::fesetenv(&callers_); }

#endif

}  // namespace pairex::detail::inline core
