// Inlining and unrolling decide the speed of the field code, so it does not leave them to chance.
#pragma once

#define PAIREX_INLINE inline __attribute__((always_inline))

// One shared copy, which keeps the hot loops inside the instruction cache and builds short.
#define PAIREX_KERNEL __attribute__((noinline))

#define PAIREX_UNROLL _Pragma("GCC unroll 32")
