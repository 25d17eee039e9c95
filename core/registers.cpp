#include "core/registers.hpp"

#ifdef PAIREX_X86_64
#include <cpuid.h>
#endif
#ifdef __APPLE__
#include <sys/sysctl.h>
#elif defined(PAIREX_AARCH64) || defined(PAIREX_ARMV7)
#include <sys/auxv.h>
#endif

#include <atomic>
#include <concepts>
#include <cstddef>

namespace pairex::detail::inline core {
namespace {

#ifdef __APPLE__
bool system_reports(const char* feature) {
  int value = 0;
  std::size_t size = sizeof value;
  return sysctlbyname(feature, &value, &size, nullptr, 0) == 0 && value != 0;
}
#endif

int find_vector_extensions() {
#ifdef PAIREX_X86_64
  unsigned a = 0, b = 0, c = 0, d = 0;
  __get_cpuid(1, &a, &b, &c, &d);
  if ((c & bit_OSXSAVE) == 0 || (c & bit_AVX) == 0) return 0;
  unsigned saved = 0;  // the registers that the system saves when it switches tasks
  asm volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
  constexpr unsigned avx_state = 0x06;
  if ((saved & avx_state) != avx_state) return 0;
#ifdef __APPLE__
  // macOS starts to save those of AVX-512 when a thread first uses them.
  const bool saves_avx512 = system_reports("hw.optional.avx512f");
#else
  constexpr unsigned avx512_state = 0xe0;
  const bool saves_avx512 = (saved & avx512_state) == avx512_state;
#endif
  if (!saves_avx512 || __get_cpuid_count(7, 0, &a, &b, &c, &d) == 0) return 1;
  return (b & bit_AVX512F) != 0 && (b & bit_AVX512VL) != 0 ? 2 : 1;
#elif defined(PAIREX_ARMV7)
  constexpr unsigned vfp_d32 = 1U << 19;  // the C libraries have different names for it
  return (getauxval(AT_HWCAP) & vfp_d32) != 0 ? 1 : 0;
#else
  return 0;
#endif
}

int find_dit() {
#if defined(PAIREX_AARCH64) && defined(__APPLE__)
  return system_reports("hw.optional.arm.FEAT_DIT") ? 1 : 0;
#elif defined(PAIREX_AARCH64)
  return (getauxval(AT_HWCAP) & HWCAP_DIT) != 0 ? 1 : 0;
#else
  return 0;
#endif
}

/// Every call on secrets asks, so the answer is kept. This takes no lock and no memory.
template <std::invocable auto Find>
int remembered() {
  static constinit std::atomic<int> answer = -1;
  if (answer.load(std::memory_order_relaxed) < 0) answer.store(Find(), std::memory_order_relaxed);
  return answer.load(std::memory_order_relaxed);
}

}  // namespace

int vector_extensions() { return remembered<find_vector_extensions>(); }

bool has_dit() { return remembered<find_dit>() != 0; }

}  // namespace pairex::detail::inline core
