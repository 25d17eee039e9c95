// Declares the routines of adx_kernels.S. For a field on `AdxKernels`, include adx_fields.hpp
// instead.
#pragma once

#include <array>
#include <cstddef>

#include "field/words/kernels.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

static_assert(offsetof(Modulus<2>, minus_inverse) == 16 &&
              offsetof(Modulus<2>, minus_inverse_high) == 24);

/// Past ten words a number no longer fits in the registers, and the portable kernels serve.
template <std::size_t N>
struct AdxKernelsOf : PortableKernels {};

// clang-format off
#define PAIREX_ADX_SUM(name, N)                                                                    \
  static void name(Narrow&, const Narrow&, const Narrow&, P) asm("pairex_adx_" #name "_" #N);      \
  static void name(Wide&, const Wide&, const Wide&, P) asm("pairex_adx_" #name "_wide_" #N);       \
  static void name##_pair(Narrow*, const Narrow*, const Narrow*, P) asm("pairex_adx_" #name "_pair_" #N); \
  static void name##_pair(Wide*, const Wide*, const Wide*, P) asm("pairex_adx_" #name "_wide_pair_" #N);
// These have no fallback, so the caller tests `uses_adx_kernels`.
#define PAIREX_ADX_WIPING(name, N)                                                                 \
  static void name##_and_wipe(Narrow&, const Narrow&, const Narrow&, P) asm("pairex_adx_" #name "_and_wipe_" #N);
#define PAIREX_ADX_KERNELS(N)                                                                      \
  template <>                                                                                      \
  struct __attribute__((visibility("hidden"))) AdxKernelsOf<N> {                                   \
    using Narrow = Words<N>;                                                                       \
    using Wide = Words<std::size_t{2} * (N)>;                                                      \
    using P = const Modulus<N>&;                                                                   \
    PAIREX_ADX_SUM(add, N)                                                                         \
    PAIREX_ADX_SUM(subtract, N)                                                                    \
    PAIREX_ADX_WIPING(add, N) PAIREX_ADX_WIPING(subtract, N) PAIREX_ADX_WIPING(multiply, N)        \
    static void multiply(Wide&, const Narrow&, const Narrow&) asm("pairex_adx_multiply_" #N);      \
    static void square(Wide&, const Narrow&) asm("pairex_adx_square_" #N);                         \
    static void reduce(Narrow&, const Wide&, P) asm("pairex_adx_reduce_" #N);                      \
    static void square_repeatedly(Narrow&, const Narrow&, P, std::size_t) asm("pairex_adx_square_repeatedly_" #N); \
    static void complex_multiply(Wide*, const Narrow*, const Narrow*, P) asm("pairex_adx_complex_multiply_" #N); \
    static void complex_square(Wide*, const Narrow*, P) asm("pairex_adx_complex_square_" #N);      \
  };
PAIREX_ADX_KERNELS(1) PAIREX_ADX_KERNELS(2) PAIREX_ADX_KERNELS(3) PAIREX_ADX_KERNELS(4)
PAIREX_ADX_KERNELS(5) PAIREX_ADX_KERNELS(6) PAIREX_ADX_KERNELS(7) PAIREX_ADX_KERNELS(8)
PAIREX_ADX_KERNELS(9) PAIREX_ADX_KERNELS(10)
#undef PAIREX_ADX_KERNELS
#undef PAIREX_ADX_WIPING
#undef PAIREX_ADX_SUM

struct AdxKernels {
  // clang-format on
  template <std::size_t Size, std::size_t N>
  PAIREX_INLINE static void add(Words<Size>& sum, const Words<Size>& a, const Words<Size>& b,
                                const Modulus<N>& modulus) {
    AdxKernelsOf<N>::add(sum, a, b, modulus);
  }
  template <std::size_t Size, std::size_t N>
  PAIREX_INLINE static void subtract(Words<Size>& difference, const Words<Size>& a,
                                     const Words<Size>& b, const Modulus<N>& modulus) {
    AdxKernelsOf<N>::subtract(difference, a, b, modulus);
  }
  template <std::size_t N>
  PAIREX_INLINE static void multiply(Words<2 * N>& product, const Words<N>& a, const Words<N>& b) {
    AdxKernelsOf<N>::multiply(product, a, b);
  }
  template <std::size_t N>
  PAIREX_INLINE static void square(Words<2 * N>& product, const Words<N>& a) {
    AdxKernelsOf<N>::square(product, a);
  }
  template <std::size_t N>
  PAIREX_INLINE static void reduce(Words<N>& result, const Words<2 * N>& wide,
                                   const Modulus<N>& modulus) {
    AdxKernelsOf<N>::reduce(result, wide, modulus);
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
