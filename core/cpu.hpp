#pragma once

namespace pairex::detail {

/// The instructions that this build has code for and may execute.
struct Cpu {
  bool adx;   // BMI2 and ADX
  bool ifma;  // AVX-512 F, DQ, VL and IFMA
  bool arm;   // AArch64, or NEON on ARMv7
};

/// Alone in its object file, so that a test can link its own.
Cpu detect_cpu();

}  // namespace pairex::detail
