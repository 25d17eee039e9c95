// The keys of IBE as age takes them, for age-plugin-pairex. age calls a public key a recipient, and
// a secret key an identity. Reading either links every curve.
#pragma once

#include <string>
#include <string_view>

#include "protocols/ibe/ibe.hpp"

namespace pairex::detail::inline protocols {

inline constexpr std::string_view age_recipient_prefix = "age1pairex1";
inline constexpr std::string_view age_identity_prefix = "AGE-PLUGIN-PAIREX-1";

struct AgeRecipient {
  ibe::Parameters parameters;
  SecretBytes identity;

  [[nodiscard]] static AgeRecipient from_text(std::string_view text);
  [[nodiscard]] std::string to_text() const;
};

struct AgeIdentity {
  ibe::UserKey key;

  /// Throws `Error` unless the key belongs to its identity and parameters.
  [[nodiscard]] static AgeIdentity from_text(std::string_view text);
  [[nodiscard]] SecretText to_text() const;
};

}  // namespace pairex::detail::inline protocols
