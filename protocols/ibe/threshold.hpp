// A master key that no one holds whole (Boneh and Franklin, 2001). A trusted dealer splits it among
// n holders. Each makes a partial key for an identity, and any t of those give the user's key.
#pragma once

#include "ibe.hpp"

namespace pairex {
namespace detail::inline protocols {
struct IbeKeyShare;
struct IbePartialKey;
}  // namespace detail::inline protocols

namespace ibe {

/// One holder's part of a user's key. Keep it as secret as the key.
class PartialKey {
 public:
  explicit PartialKey(detail::IbePartialKey state);

  /// Throws an `Error` that names the holder unless the part is right for its identity and
  /// parameters. No holder can make a wrong part that passes.
  [[nodiscard]] static PartialKey from_text(std::string_view text);
  [[nodiscard]] SecretText to_text() const;

  [[nodiscard]] Parameters parameters() const;
  [[nodiscard]] SecretBytes identity() const;
  /// The number of its holder, from 1.
  [[nodiscard]] std::uint32_t index() const;
  [[nodiscard]] std::uint32_t threshold() const;

 private:
  friend detail::Access;
  detail::Shared<detail::IbePartialKey> state_;
};

/// One holder's share of a master key.
class KeyShare {
 public:
  explicit KeyShare(detail::IbeKeyShare state);

  /// Throws `Error` unless the share is one that the master key of its parameters was split into.
  [[nodiscard]] static KeyShare from_text(std::string_view text);
  [[nodiscard]] SecretText to_text() const;

  [[nodiscard]] Parameters parameters() const;
  /// The number of its holder, from 1.
  [[nodiscard]] std::uint32_t index() const;
  [[nodiscard]] std::uint32_t threshold() const;

  [[nodiscard]] PartialKey extract(ByteView identity) const;

 private:
  friend detail::Access;
  detail::Shared<detail::IbeKeyShare> state_;
};

/// Splits a master key among at most 255 holders, any `threshold` of whom can issue keys. The
/// threshold is at least 2. The shares of different calls do not work together.
[[nodiscard]] std::vector<KeyShare> split(const MasterKey& master, std::uint32_t threshold,
                                          std::uint32_t holders, const Randomness& randomness = {});

/// Returns the key that the master key would extract. Throws `Error` if the parts are too few, and
/// names the holder if one is repeated or is of other parameters, another identity or another
/// split.
[[nodiscard]] UserKey combine(const Parameters& parameters, ByteView identity,
                              std::span<const PartialKey> parts);

}  // namespace ibe
}  // namespace pairex
