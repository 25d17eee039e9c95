// BLS signatures by any t of n holders of shares from a trusted dealer (Boldyreva, 2003).
#pragma once

#include "bls.hpp"

namespace pairex {
namespace detail {
struct BlsKeyShare;
}  // namespace detail

namespace bls {

struct SignatureShare {
  /// From 1.
  std::uint32_t index = 0;
  Signature signature;
};

class KeyShare {
 public:
  explicit KeyShare(detail::BlsKeyShare state);

  [[nodiscard]] static KeyShare from_text(std::string_view text);
  [[nodiscard]] SecretText to_text() const;

  [[nodiscard]] std::uint32_t index() const;
  [[nodiscard]] std::uint32_t threshold() const;
  /// That of the key that was split.
  [[nodiscard]] PublicKey group_key() const;
  /// This share's own, for `verify_share`.
  [[nodiscard]] PublicKey share_key() const;

  [[nodiscard]] SignatureShare sign(ByteView message) const;

 private:
  detail::Shared<detail::BlsKeyShare> state_;
};

/// Into at most 4096 shares.
[[nodiscard]] std::vector<KeyShare> split(const SecretKey& key, std::uint32_t threshold,
                                          std::uint32_t shares, const Randomness& randomness = {});

[[nodiscard]] bool verify_share(const PublicKey& group_key, const PublicKey& share_key,
                                ByteView message, const SignatureShare& share);

/// The whole key's signature, if the shares are valid and reach the threshold: verify it. Throws
/// `Error` if there are none, or if two have one index.
[[nodiscard]] Signature combine(std::span<const SignatureShare> shares);

}  // namespace bls
}  // namespace pairex
