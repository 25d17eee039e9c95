// Inlining, unrolling and the instruction set decide the speed of the arithmetic, so it states
// them.
#pragma once

// ---- Instruction sets
//
// The arithmetic is compiled once for each instruction set, as in Google's Highway. Each of its
// headers puts its code, but not its includes, between PAIREX_ISA_BEGIN and PAIREX_ISA_END, and in
// the namespace PAIREX_ISA. A source file may define that name and PAIREX_ISA_FEATURES before its
// first include. Those headers alone then use the features, under names that no other file shares,
// so the linker can never choose such code for a caller that must run on any CPU.

#ifndef PAIREX_ISA
#define PAIREX_ISA baseline
#endif

#define PAIREX_PRAGMA_TEXT(text) _Pragma(#text)
#define PAIREX_PRAGMA(text) PAIREX_PRAGMA_TEXT(text)

// clang-format off
#if !defined(PAIREX_ISA_FEATURES)
#define PAIREX_ISA_BEGIN
#define PAIREX_ISA_END
#define PAIREX_ISA_ATTRIBUTE
#elif defined(__clang__)
#define PAIREX_ISA_BEGIN PAIREX_PRAGMA(clang attribute push(__attribute__((target(PAIREX_ISA_FEATURES))), apply_to = function))
#define PAIREX_ISA_END _Pragma("clang attribute pop")
#define PAIREX_ISA_ATTRIBUTE
#else
#define PAIREX_ISA_BEGIN _Pragma("GCC push_options") PAIREX_PRAGMA(GCC target(PAIREX_ISA_FEATURES))
#define PAIREX_ISA_END _Pragma("GCC pop_options")
// g++ does not apply its pragma to a friend that a class template defines, so these need it too.
#define PAIREX_ISA_ATTRIBUTE __attribute__((target(PAIREX_ISA_FEATURES)))
#endif
// clang-format on

// ---- Linking

// For a name that assembly defines or uses, which is reached without a table of addresses.
#ifdef _WIN32
#define PAIREX_HIDDEN
#else
#define PAIREX_HIDDEN __attribute__((visibility("hidden")))
#endif

// ---- Inlining

// A kernel has one shared copy, which keeps the hot loops inside the instruction cache.
#define PAIREX_KERNEL __attribute__((noinline)) PAIREX_ISA_ATTRIBUTE

#ifdef PAIREX_COMPACT  // for code whose build time matters more than its speed
#define PAIREX_INLINE inline PAIREX_ISA_ATTRIBUTE
#define PAIREX_FLAT
#define PAIREX_UNROLL
#else
#define PAIREX_INLINE inline __attribute__((always_inline)) PAIREX_ISA_ATTRIBUTE
#define PAIREX_FLAT __attribute__((always_inline))  // the same, on a lambda
#define PAIREX_UNROLL _Pragma("GCC unroll 32")
#endif
