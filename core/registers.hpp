// The optional registers of the processor. Each system tells in its own way which a program may
// use.
#pragma once

namespace pairex::detail::inline core {

/// How many optional sets of vector registers there are. On x86-64 the first is that of AVX, and
/// the second that of AVX-512 F and VL. On ARMv7 the only one is d16 to d31.
[[nodiscard]] int vector_extensions();

/// Whether this is an AArch64 processor with the bit DIT.
[[nodiscard]] bool has_dit();

}  // namespace pairex::detail::inline core
