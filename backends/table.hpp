// The list of back ends. To add one, see docs/architecture.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "backends/backend.hpp"
#include "core/cpu.hpp"

namespace pairex::detail::inline back_ends {

/// One compiled form of a curve's routines. Each is the source file of that name in this folder.
enum class Code { words, arm, avx2, ifma, fp_simd };

#ifdef PAIREX_X86_64
inline constexpr bool builds_x86_64 = true;
#else
inline constexpr bool builds_x86_64 = false;
#endif
#if defined(PAIREX_AARCH64) || defined(PAIREX_ARMV7)
inline constexpr bool builds_arm = true;
#else
inline constexpr bool builds_arm = false;
#endif

struct BackendEntry {
  std::string_view name;
  /// The default is the available back end with the highest preference.
  int preference = 0;

  /// It is available if this build has it, and the CPU has all these features.
  bool is_built = true;
  Cpu features{};
  /// That condition in words, for the error when it is not met.
  std::string_view needs{};
  /// If it has code for only one curve. It runs `Code::words` on the others.
  std::string_view only_curve{};

  Code field_code = Code::words;
  Code group_code = Code::words;
  /// Whether its kernels on words are the assembly of field/x86_64/, if the CPU can run that.
  bool uses_adx = false;
  /// How many items of a batch it runs side by side.
  std::size_t lanes = 1;
};

/// In the order of `Backend`.
inline constexpr std::array<BackendEntry, backends.size()> backend_table{{
    {.name = "portable", .preference = 1},
    {.name = "adx",
     .preference = 2,
     .is_built = builds_x86_64,
     .features = {.adx = true},
     .needs = "an x86-64 build and a CPU with BMI2 and ADX",
     .uses_adx = true},
    {.name = "ifma",
     .preference = 4,
     .is_built = builds_x86_64,
     .features = {.adx = true, .ifma = true},
     .needs = "an x86-64 build and a CPU with BMI2 and ADX, and AVX-512 IFMA enabled by the system",
     .group_code = Code::ifma,
     .uses_adx = true,
     .lanes = 8},
    {.name = "arm",
     .preference = 2,
     .is_built = builds_arm,
     .features = {.arm = true},
     .needs = "a build for AArch64, or for ARMv7 and a CPU with NEON",
     .field_code = Code::arm,
     .group_code = Code::arm},
    {.name = "fp-simd",
     .needs = "a build with the curve bn256-nns",
     .only_curve = "bn256-nns",
     .group_code = Code::fp_simd},
    {.name = "avx2",
     .preference = 3,
     .is_built = builds_x86_64,
     .features = {.avx2 = true},
     .needs = "an x86-64 build and a CPU with AVX2 and FMA enabled by the system",
     .group_code = Code::avx2,
     .uses_adx = true,
     .lanes = 4},
}};

inline constexpr std::size_t most_lanes =
    std::ranges::max(backend_table, {}, &BackendEntry::lanes).lanes;

constexpr const BackendEntry& entry_of(Backend backend) {
  return backend_table.at(static_cast<std::size_t>(backend));
}

/// Whether this build has that back end's own code for that curve.
constexpr bool has_code(const BackendEntry& entry, std::string_view curve) {
  return entry.is_built && (entry.only_curve.empty() || entry.only_curve == curve);
}

}  // namespace pairex::detail::inline back_ends
