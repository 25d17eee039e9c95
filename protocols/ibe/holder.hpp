// The private state of a master key's shares, and of the partial keys that they make.
#pragma once

#include "protocols/ibe/state.hpp"
#include "protocols/ibe/threshold.hpp"

namespace pairex::detail::inline protocols {

/// What is public about the share s_i = f(i) of a master key s = f(0). The dealer signs it with s,
/// so the parameters alone show whether a partial key is right, whatever the other holders send.
struct IbeHolder {
  ibe::Parameters parameters;
  /// Random bytes that the shares of one polynomial have in common.
  SecretBytes split;
  std::uint32_t threshold, holders, index;
  /// s_i P.
  KeyPoint share_key;
  /// s times `statement()`.
  AnyElement certificate;

  /// Hashes the split, the three numbers and the share's key to a point. The tag is not that of
  /// identities, so no user's key is a certificate.
  [[nodiscard]] AnyElement statement() const;
  /// "holder 2", for messages.
  [[nodiscard]] std::string name() const { return "holder " + std::to_string(index); }
};

struct IbeKeyShare {  // NOLINT(*-member-init): it has no default constructor
  IbeHolder holder;
  AnyScalar secret;
};

struct IbePartialKey {  // NOLINT(*-member-init): it has no default constructor
  IbeHolder holder;
  SecretBytes identity;
  /// s_i Q, for the point Q of the identity.
  AnyElement point;

  /// Throws an `Error` that names the holder unless the part is for this user.
  void require_for(const ibe::Parameters& parameters, ByteView user) const;
};

}  // namespace pairex::detail::inline protocols
