// The kernels of `portable` or of `adx`, chosen at run time, for code that is compiled only once.
#pragma once

#include "core/backend.hpp"
#include "field/kernels.hpp"
#ifdef PAIREX_X86_64
#include "field/adx_kernels.hpp"
#endif

namespace pairex::detail {

class WordKernels {
 public:
  /// For this thread.
  static void follow_backend() {
    const Backend backend = current_backend();
    uses_adx = backend == Backend::adx || backend == Backend::ifma;
  }

  static void add(auto&... operands) {
    with_kernels([&](auto k) { k.add(operands...); });
  }
  static void subtract(auto&... operands) {
    with_kernels([&](auto k) { k.subtract(operands...); });
  }
  static void multiply(auto&... operands) {
    with_kernels([&](auto k) { k.multiply(operands...); });
  }
  static void square(auto&... operands) {
    with_kernels([&](auto k) { k.square(operands...); });
  }
  static void reduce(auto&... operands) {
    with_kernels([&](auto k) { k.reduce(operands...); });
  }

 private:
  PAIREX_INLINE static void with_kernels(std::invocable<PortableKernels> auto call) {
#ifdef PAIREX_X86_64
    if (uses_adx) {
      call(AdxKernels{});
      return;
    }
#endif
    call(PortableKernels{});
  }

  // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
  static inline constinit thread_local bool uses_adx = false;
};

}  // namespace pairex::detail
