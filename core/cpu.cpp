#include "core/cpu.hpp"

#ifdef PAIREX_X86_64
#include <cpuid.h>
#elif defined(PAIREX_ARMV7)
#include <sys/auxv.h>
#endif

#include "core/registers.hpp"

namespace pairex::detail::inline core {

#ifdef PAIREX_X86_64
namespace {

struct Signature {
  unsigned family, model;
};

/// As AMD defines them. No CPU of Intel's has a family from 0x15 to 0x1a.
Signature signature() {
  unsigned a = 0, ignored = 0;
  __get_cpuid(1, &a, &ignored, &ignored, &ignored);
  return {.family = (a >> 8 & 0xf) + (a >> 20 & 0xff), .model = (a >> 4 & 0xf) | (a >> 12 & 0xf0)};
}

bool splits_vectors() {
  // Zen 2 starts at model 0x30. Family 0x18 is the first Zen, as Hygon builds it.
  const auto [family, model] = signature();
  if ((family == 0x17 && model < 0x30) || family == 0x18) return true;
  unsigned a = 0, b = 0, c = 0, d = 0;
  // Intel names the type of the current core. A hybrid CPU counts as its large cores.
  constexpr unsigned hybrid = 1U << 15, atom = 0x20;
  if (__get_cpuid_count(7, 0, &a, &b, &c, &d) == 0 || (d & hybrid) != 0) return false;
  return __get_cpuid_count(0x1a, 0, &a, &b, &c, &d) != 0 && a >> 24 == atom;
}

Core kind_of_core() {
  unsigned a = 0, b = 0, c = 0, d = 0;
  __get_cpuid(0, &a, &b, &c, &d);
  const unsigned family = signature().family;
  if (b != signature_AMD_ebx || family < 0x17) return Core::other;
  if (family > 0x19) return Core::zen5;
  // Zen 3 and Zen 4 share a family, and only the second has GFNI.
  __get_cpuid_count(7, 0, &a, &b, &c, &d);
  return (c & bit_GFNI) != 0 ? Core::zen4 : Core::zen3;
}

}  // namespace
#endif

Cpu detect_cpu() {
#ifdef PAIREX_X86_64
  unsigned basic = 0, extended = 0, ignored = 0;
  __get_cpuid(1, &ignored, &ignored, &basic, &ignored);
  if (__get_cpuid_count(7, 0, &ignored, &extended, &ignored, &ignored) == 0) return {};
  const auto has = [&](unsigned bits) { return (extended & bits) == bits; };
  return {.adx = has(bit_BMI2 | bit_ADX),
          .avx2 = vector_extensions() >= 1 && has(bit_AVX2) && (basic & bit_FMA) != 0,
          .ifma = vector_extensions() >= 2 && has(bit_AVX512DQ | bit_AVX512IFMA),
          .splits_vectors = splits_vectors(),
          .core = kind_of_core()};
#elif defined(PAIREX_AARCH64)
  return {.arm = true};
#elif defined(PAIREX_ARMV7)
  constexpr unsigned neon = 1U << 12;  // the C libraries have different names for it
  return {.arm = (getauxval(AT_HWCAP) & neon) != 0};
#else
  return {};
#endif
}

}  // namespace pairex::detail::inline core
