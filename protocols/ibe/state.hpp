// The private state of the identity-based keys, and key wrapping, for the schemes that use them.
#pragma once

#include <optional>
#include <string>

#include "protocols/age/stanza.hpp"
#include "protocols/bls/state.hpp"
#include "protocols/common/bytes.hpp"
#include "protocols/common/key_parts.hpp"
#include "protocols/ibe/ibe.hpp"

namespace pairex::detail::inline protocols {

struct IbeParameters {
  KeyPoint master_public;
  /// Identities are hashed with the tag of BLS signatures, as in drand. So a user's key is the
  /// master key's signature on the identity.
  std::string tag = bls_tag("BLS_SIG_", {curve(), bls::Scheme::basic, master_public.point.group()});

  [[nodiscard]] AnyCurve curve() const { return master_public.point.curve(); }
  [[nodiscard]] Group identities() const { return opposite(master_public.point.group()); }
  [[nodiscard]] Bases generator() const {
    return Bases::generator("P", curve(), master_public.point.group());
  }
  [[nodiscard]] AnyElement point_of(ByteView identity) const;
  /// Whether d = sQ, for the secret s of `public_key` = sP. That is e(Q, sP) = e(d, P).
  [[nodiscard]] bool is_key_for(const AnyElement& q, const AnyElement& d,
                                const KeyPoint& public_key) const;
};

struct IbeMasterKey {  // NOLINT(*-member-init): it has no default constructor
  ibe::Parameters parameters;
  AnyScalar secret;
};

struct IbeUserKey {
  ibe::Parameters parameters;
  SecretBytes identity;
  KeyPoint key;

  /// Returns nothing if the Fujisaki-Okamoto check fails. Accepts keys of 1 to 32 bytes, as drand
  /// does.
  [[nodiscard]] std::optional<SecretBytes> unwrap(ByteView wrapped) const;
  /// Whether the stanza has the label and the size that one for this key would have.
  [[nodiscard]] bool fits(const age::Stanza& stanza) const;
};

/// The point Q of an identity, and the cache for e(Ppub, Q).
struct IbeSender {
  IbeSender(const ibe::Parameters& parameters, ByteView identity, std::uint64_t expected_uses);

  /// The factor e(Ppub, Q)^exponent.
  [[nodiscard]] Factor pairing(Exponents exponent, Secrecy of_identity) const;
  [[nodiscard]] std::vector<std::uint8_t> wrap(ByteView key, const Randomness& randomness) const;
  [[nodiscard]] age::Stanza stanza(ByteView file_key, const Randomness& randomness) const;

  ibe::Parameters parameters;
  KeyPoint identity;
  std::shared_ptr<PrecomputeCache> pairing_cache;
};

/// The number of bytes that wrapping a key of `key_size` bytes gives.
[[nodiscard]] std::size_t wrapped_size(AnyCurve curve, Group identities, std::size_t key_size);

/// Throws `Error` past 65536 bytes.
void require_identity_size(ByteView identity);
/// sQ.
[[nodiscard]] AnyElement key_for(const AnyElement& q, const AnyScalar& s);
/// Starts a key file with the curve and the group of the identities.
[[nodiscard]] KeyWriter ibe_writer(std::string_view kind, const ibe::Parameters& parameters);

inline constexpr std::string_view ibe_format = "pairex-ibe", ibe_version = "1";

/// The words that start a message or a stanza: the format, its version and the curve.
[[nodiscard]] std::vector<SecretText> ibe_label(const ibe::Parameters& parameters);
/// Explains why a ciphertext with this label cannot be for these parameters. Returns an empty
/// string if the label matches.
[[nodiscard]] std::string ibe_mismatch(std::span<const SecretText> label,
                                       const ibe::Parameters& parameters);
/// The message for `count` keys, none of which opens a ciphertext.
[[nodiscard]] std::string wrong_ibe_keys(std::size_t count);

/// Tries each key on each stanza that fits it, at the cost of a pairing, until one opens.
[[nodiscard]] std::optional<SecretBytes> ibe_file_key(std::span<const ibe::UserKey> keys,
                                                      std::span<const age::Stanza> stanzas);

}  // namespace pairex::detail::inline protocols
