// Inlining and unrolling decide the speed of the field code, so it does not leave them to chance.
#pragma once

// One shared copy, which keeps the hot loops inside the instruction cache and builds short.
#define PAIREX_KERNEL __attribute__((noinline))

#ifdef PAIREX_COMPACT  // for builds whose speed does not matter
#define PAIREX_INLINE inline
#define PAIREX_FLAT
#define PAIREX_UNROLL
#else
#define PAIREX_INLINE inline __attribute__((always_inline))
#define PAIREX_FLAT __attribute__((always_inline))  // the same, on a lambda
#define PAIREX_UNROLL _Pragma("GCC unroll 32")
#endif
