#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <span>

namespace pairex {

/// Fills a span with uniformly random bytes.
template <class R>
concept RandomSource = std::invocable<R&, std::span<std::uint8_t>>;

/// The operating system's generator, which is the default everywhere.
struct SystemRandom {
  void operator()(std::span<std::uint8_t> bytes) const;
};

/// Borrows a `RandomSource` for the length of a call.
class Randomness {
 public:
  Randomness() : fill_(SystemRandom()) {}
  template <RandomSource Source>
    requires(!std::same_as<std::remove_cvref_t<Source>, Randomness>)
  Randomness(Source&& source)  // NOLINT(*-explicit-constructor, *-forwarding-reference-overload)
      : fill_(std::ref(source)) {}

  void operator()(std::span<std::uint8_t> bytes) const { fill_(bytes); }

 private:
  std::function<void(std::span<std::uint8_t>)> fill_;
};

namespace detail {
/// Lets libsodium choose its fastest code. Throws `Error` if it cannot start.
void start_sodium();
}  // namespace detail

}  // namespace pairex
