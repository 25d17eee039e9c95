// The private state of BLS keys and signatures.
#pragma once

#include <optional>

#include "core/error.hpp"
#include "protocols/bls/bls.hpp"
#include "protocols/common/key_file.hpp"
#include "protocols/common/key_parts.hpp"

namespace pairex::detail::inline protocols {

/// Identifies the share, and the split key, that a value came from. Only the text of a key share
/// stores it.
struct BlsShareLabel {
  bls::PublicKey group_key;
  std::uint32_t threshold, index;
};

struct BlsShareOrigin {
  BlsShareLabel label;
  AnyElement message_point;
};

struct BlsSignature {
  bls::Suite suite;
  AnyElement point;
  std::optional<BlsShareOrigin> share{};
};

struct BlsPublicKey {
  bls::Suite suite;
  KeyPoint key;
  bool is_proven = false;
  std::optional<bls::Signature> proof{};
  std::optional<BlsShareLabel> share{};

  /// Hashes a message to the point that is signed under this key.
  [[nodiscard]] AnyElement point_of(ByteView message) const;
  [[nodiscard]] AnyElement point_of(std::istream& message) const;
  [[nodiscard]] AnyElement point_of_itself() const;
  [[nodiscard]] bool has_signed(const AnyElement& point, const bls::Signature& signature) const;
};

struct BlsSecretKey {  // NOLINT(*-member-init): it has no default constructor
  AnyScalar secret;
  bls::PublicKey public_key;

  [[nodiscard]] static bls::SecretKey of(const bls::Suite& suite, const AnyScalar& secret);
};

struct BlsKeyShare {  // NOLINT(*-member-init): it has no default constructor
  BlsShareLabel label;
  AnyScalar secret;
};

/// Keys share a message in an aggregate, and one of them is not proven.
struct UnprovenKey : Error {
  using Error::Error;
};

/// The names of the schemes, in the order of `bls::Scheme`.
inline constexpr std::array<std::string_view, 3> bls_scheme_names{"basic", "augmented", "pop"};

[[nodiscard]] std::string bls_tag(const std::string& prefix, const bls::Suite& suite);
[[nodiscard]] bls::Signature bls_sign(const bls::Suite& suite, const AnyScalar& secret,
                                      const AnyElement& point);
/// Hashes each message to a point under its own key. All the keys must have the same suite.
[[nodiscard]] Bases bls_points(std::span<const bls::PublicKey> keys, const Messages& messages);
/// The first half of `bls_points` for one stream: the output of expand_message_xmd under each key.
[[nodiscard]] std::vector<SecretBytes> bls_expand(std::span<const bls::PublicKey> keys,
                                                  std::istream& message);
/// The second half, which takes those outputs in place of the messages.
[[nodiscard]] Bases bls_expanded_points(std::span<const bls::PublicKey> keys,
                                        const Messages& expanded);

void require_same(const bls::Suite& a, const bls::Suite& b);
void require_proofs(const bls::Suite& suite);

[[nodiscard]] KeyWriter bls_writer(std::string_view kind, const bls::Suite& suite);
/// Starts a key file of the given kind, with the fields of the public key already written.
[[nodiscard]] KeyWriter bls_writer(std::string_view kind, const bls::PublicKey& key);

}  // namespace pairex::detail::inline protocols
