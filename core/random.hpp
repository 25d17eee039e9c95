#pragma once

#include <concepts>
#include <cstdint>
#include <span>

namespace pairex {

/// Fills a span with uniformly random bytes.
template <class R>
concept RandomSource = std::invocable<R&, std::span<std::uint8_t>>;

/// The operating system's generator, which is the default everywhere.
struct SystemRandom {
  void operator()(std::span<std::uint8_t> bytes) const;
};

}  // namespace pairex
