// Declares the routines of x86_64/adx_kernels.S or aarch64/kernels.S, whichever this build has. For
// a field on `AssemblyKernels`, include assembly_fields.hpp instead.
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
struct AssemblyKernelsOf : PortableKernels {};

// clang-format off
#define PAIREX_TEXT(text) #text
#define PAIREX_EXPANDED_TEXT(macro) PAIREX_TEXT(macro)
#ifdef PAIREX_AARCH64
#define PAIREX_SYMBOL(name, N) asm(PAIREX_EXPANDED_TEXT(__USER_LABEL_PREFIX__) "pairex_aarch64_" #name "_" #N)
#else
#define PAIREX_SYMBOL(name, N) asm(PAIREX_EXPANDED_TEXT(__USER_LABEL_PREFIX__) "pairex_adx_" #name "_" #N)
#endif
#define PAIREX_SUM(name, N)                                                                        \
  static void name(Narrow&, const Narrow&, const Narrow&, P) PAIREX_SYMBOL(name, N);               \
  static void name(Wide&, const Wide&, const Wide&, P) PAIREX_SYMBOL(name##_wide, N);              \
  static void name##_pair(Narrow*, const Narrow*, const Narrow*, P) PAIREX_SYMBOL(name##_pair, N); \
  static void name##_pair(Wide*, const Wide*, const Wide*, P) PAIREX_SYMBOL(name##_wide_pair, N);
// Only x86-64 has these. They have no fallback, so the caller tests `uses_adx_kernels`.
#define PAIREX_WIPING(name, N)                                                                     \
  static void name##_and_wipe(Narrow&, const Narrow&, const Narrow&, P) PAIREX_SYMBOL(name##_and_wipe, N);
#define PAIREX_KERNELS(N)                                                                          \
  template <>                                                                                      \
  struct PAIREX_HIDDEN AssemblyKernelsOf<N> {                                                      \
    using Narrow = Words<N>;                                                                       \
    using Wide = Words<std::size_t{2} * (N)>;                                                      \
    using P = const Modulus<N>&;                                                                   \
    PAIREX_SUM(add, N)                                                                             \
    PAIREX_SUM(subtract, N)                                                                        \
    PAIREX_WIPING(add, N) PAIREX_WIPING(subtract, N) PAIREX_WIPING(multiply, N)                    \
    static void multiply(Wide&, const Narrow&, const Narrow&) PAIREX_SYMBOL(multiply, N);          \
    static void square(Wide&, const Narrow&) PAIREX_SYMBOL(square, N);                             \
    static void reduce(Narrow&, const Wide&, P) PAIREX_SYMBOL(reduce, N);                          \
    static void square_repeatedly(Narrow&, const Narrow&, P, std::size_t) PAIREX_SYMBOL(square_repeatedly, N); \
    static void complex_multiply(Wide*, const Narrow*, const Narrow*, P) PAIREX_SYMBOL(complex_multiply, N); \
    static void complex_square(Wide*, const Narrow*, P) PAIREX_SYMBOL(complex_square, N);          \
  };
PAIREX_KERNELS(1) PAIREX_KERNELS(2) PAIREX_KERNELS(3) PAIREX_KERNELS(4) PAIREX_KERNELS(5)
PAIREX_KERNELS(6) PAIREX_KERNELS(7) PAIREX_KERNELS(8) PAIREX_KERNELS(9) PAIREX_KERNELS(10)
#undef PAIREX_KERNELS
#undef PAIREX_WIPING
#undef PAIREX_SUM
#undef PAIREX_SYMBOL
#undef PAIREX_EXPANDED_TEXT
#undef PAIREX_TEXT

struct AssemblyKernels {
  // clang-format on
  template <std::size_t Size, std::size_t N>
  PAIREX_INLINE static void add(Words<Size>& sum, const Words<Size>& a, const Words<Size>& b,
                                const Modulus<N>& modulus) {
    AssemblyKernelsOf<N>::add(sum, a, b, modulus);
  }
  template <std::size_t Size, std::size_t N>
  PAIREX_INLINE static void subtract(Words<Size>& difference, const Words<Size>& a,
                                     const Words<Size>& b, const Modulus<N>& modulus) {
    AssemblyKernelsOf<N>::subtract(difference, a, b, modulus);
  }
  template <std::size_t N>
  PAIREX_INLINE static void multiply(Words<2 * N>& product, const Words<N>& a, const Words<N>& b) {
    AssemblyKernelsOf<N>::multiply(product, a, b);
  }
  template <std::size_t N>
  PAIREX_INLINE static void square(Words<2 * N>& product, const Words<N>& a) {
    AssemblyKernelsOf<N>::square(product, a);
  }
  template <std::size_t N>
  PAIREX_INLINE static void reduce(Words<N>& result, const Words<2 * N>& wide,
                                   const Modulus<N>& modulus) {
    AssemblyKernelsOf<N>::reduce(result, wide, modulus);
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
