#include "bench/machine.hpp"

#ifdef PAIREX_X86_64
#include <cpuid.h>
#else
#include <sys/utsname.h>
#endif

#include <algorithm>
#include <array>
#include <bit>

#include "bench/timing.hpp"

namespace pairex::bench {
namespace {

#ifdef PAIREX_X86_64

std::optional<std::uint64_t> ticks() { return __builtin_ia32_rdtsc(); }

/// The brand string from CPUID, which may be padded with spaces on either side.
std::string brand() {
  std::array<std::array<unsigned, 4>, 3> registers{};
  unsigned leaf = 0x80000002;
  for (auto& [a, b, c, d] : registers) __get_cpuid(leaf++, &a, &b, &c, &d);
  const auto text = std::bit_cast<std::array<char, sizeof registers>>(registers);
  return {text.begin(), std::ranges::find(text, '\0')};
}

#else

std::optional<std::uint64_t> ticks() { return std::nullopt; }

std::string brand() {
  utsname system{};
  uname(&system);
  return std::data(system.machine);
}

#endif

}  // namespace

std::string cpu_name() {
  std::string name = brand();
  name.erase(name.find_last_not_of(' ') + 1);
  return name.erase(0, name.find_first_not_of(' '));
}

std::string compiler_name() {
#ifdef __clang__
  return "clang " + std::to_string(__clang_major__) + "." + std::to_string(__clang_minor__) + "." +
         std::to_string(__clang_patchlevel__);
#else
  return "g++ " __VERSION__;
#endif
}

TickRate::TickRate() : start_(std::chrono::steady_clock::now()), start_ticks_(ticks()) {}

std::optional<double> TickRate::per_nanosecond() const {
  const Nanoseconds elapsed = std::chrono::steady_clock::now() - start_;
  const std::optional<std::uint64_t> now = ticks();
  if (!now || !start_ticks_) return std::nullopt;
  return static_cast<double>(*now - *start_ticks_) / elapsed.count();
}

}  // namespace pairex::bench
