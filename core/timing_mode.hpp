#pragma once

#include <cstdint>

#include "core/registers.hpp"

namespace pairex::detail::inline core {

/// While this lives, an AArch64 processor that has the bit DIT has it set. Only then does the
/// architecture promise that the time of an instruction does not depend on its operands.
class DataIndependentTiming {
 public:
  DataIndependentTiming(const DataIndependentTiming&) = delete;
  DataIndependentTiming& operator=(const DataIndependentTiming&) = delete;

#ifdef PAIREX_AARCH64
  DataIndependentTiming() : has_set_it_(has_dit() && !is_set()) {
    if (!has_set_it_) return;
    write(bit);
    asm volatile("dsb nsh\n isb" : : : "memory");  // so that nothing runs ahead in the old mode
  }
  ~DataIndependentTiming() {
    if (has_set_it_) write(0);
  }

  /// Only where `has_dit`. The register is named by number, which needs no newer -march.
  [[nodiscard]] static bool is_set() {
    std::uint64_t value = 0;
    asm volatile("mrs %0, s3_3_c4_c2_5" : "=r"(value));
    return (value & bit) != 0;
  }

 private:
  static constexpr std::uint64_t bit = 1 << 24;
  static void write(std::uint64_t value) {
    asm volatile("msr s3_3_c4_c2_5, %0" : : "r"(value) : "memory");
  }

  bool has_set_it_;
#else
  DataIndependentTiming() = default;
  ~DataIndependentTiming() = default;
#endif
};

}  // namespace pairex::detail::inline core
