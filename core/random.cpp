#include "core/random.hpp"

#include <sodium.h>

#include "core/error.hpp"

namespace pairex {

void detail::start_sodium() {
  if (sodium_init() < 0) throw Error("libsodium could not start, so there is no randomness");
}

void SystemRandom::operator()(std::span<std::uint8_t> bytes) const {
  detail::start_sodium();
  randombytes_buf(bytes.data(), bytes.size());
}

}  // namespace pairex
