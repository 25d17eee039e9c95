#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../../core/random.hpp"
#include "../../core/secret.hpp"
#include "../element.hpp"

namespace pairex {

/// A key of 32 bytes that is hashed from an element of GT. Constant-time, and wiped on destruction.
class SymmetricKey {
 public:
  static constexpr std::size_t size = 32;

  /// The tag names the protocol and the use. An empty one throws `Error`.
  template <Curve C>
  SymmetricKey(const Gt<C>& secret, ByteView tag) {
    derive(detail::Wiped<typename Gt<C>::Bytes>{secret.encode()}.value, tag);
  }

  /// For a cipher of your own. They last as long as the key does.
  [[nodiscard]] std::span<const std::uint8_t, size> bytes() const& { return key_.value; }
  void bytes() const&& = delete;

  /// XChaCha20-Poly1305 with a random nonce, which adds 41 bytes. `associated` is authenticated
  /// too, but is not part of the result.
  [[nodiscard]] std::vector<std::uint8_t> encrypt(ByteView message, ByteView associated = {},
                                                  const Randomness& randomness = {}) const;
  /// Throws `Error` unless this key encrypted it, with the same `associated`.
  [[nodiscard]] SecretBytes decrypt(ByteView ciphertext, ByteView associated = {}) const;

 private:
  void derive(ByteView secret, ByteView tag);

  detail::SecretValue<std::array<std::uint8_t, size>> key_;
};

}  // namespace pairex
