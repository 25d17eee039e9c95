// Describes the machine that the measurements are made on.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace pairex::bench {

/// The name that the CPU gives itself on x86-64, and elsewhere that of its architecture.
[[nodiscard]] std::string cpu_name();

/// The compiler that built pairex, with its version.
[[nodiscard]] std::string compiler_name();

/// Measures the rate of x86-64's time-stamp counter. That rate is fixed: ticks equal core cycles
/// only while the core runs at its nominal frequency.
class TickRate {
 public:
  TickRate();

  /// The ticks per nanosecond since construction. Empty if the CPU has no such counter.
  [[nodiscard]] std::optional<double> per_nanosecond() const;

 private:
  std::chrono::steady_clock::time_point start_;
  std::optional<std::uint64_t> start_ticks_;
};

}  // namespace pairex::bench
