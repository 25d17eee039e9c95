// Boneh and Franklin's (2001) identity-based encryption, secure against chosen ciphertexts.
// Every object here is immutable to its users, cheap to copy, and safe to share among threads.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../../api/access.hpp"
#include "../../core/byte_view.hpp"
#include "../../core/random.hpp"
#include "../../core/secret.hpp"
#include "../../core/shared.hpp"
#include "../../groups/storage.hpp"
#include "../../runtime/any_curve.hpp"

namespace pairex {
namespace detail::inline protocols {
struct IbeParameters;
struct IbeUserKey;
struct IbeMasterKey;
struct IbeSender;
}  // namespace detail::inline protocols

/// The two forms of an age file.
enum class FileForm { binary, armored };

namespace ibe {

/// The public parameters, which are all that a sender needs besides the identity.
class Parameters {
 public:
  explicit Parameters(detail::IbeParameters state);

  /// Decodes the master public key Ppub. It is in G2 if identities are in G1, and the reverse.
  [[nodiscard]] static Parameters decode(AnyCurve curve, Group identities, ByteView bytes);
  [[nodiscard]] std::vector<std::uint8_t> encode() const;
  [[nodiscard]] static Parameters from_text(std::string_view text);
  [[nodiscard]] std::string to_text() const;
  /// The SHA-256 of `to_text()`, by which people can compare parameters.
  [[nodiscard]] std::vector<std::uint8_t> fingerprint() const;

  [[nodiscard]] AnyCurve curve() const;
  /// The group of identities and user keys.
  [[nodiscard]] Group identities() const;

 private:
  friend detail::Access;
  detail::Shared<detail::IbeParameters> state_;
};

class UserKey {
 public:
  explicit UserKey(detail::IbeUserKey state);

  /// `decode` and `from_text` throw `Error` unless the key belongs to its identity and parameters.
  [[nodiscard]] static UserKey decode(const Parameters& parameters, ByteView identity,
                                      ByteView bytes);
  [[nodiscard]] static UserKey from_text(std::string_view text);
  [[nodiscard]] SecretBytes encode() const;
  [[nodiscard]] SecretText to_text() const;

  [[nodiscard]] Parameters parameters() const;
  [[nodiscard]] SecretBytes identity() const;

  /// These invert the calls of `Sender`. On failure they throw an `Error` that gives the cause as
  /// far as it is known.
  [[nodiscard]] SecretBytes unwrap(ByteView wrapped) const;
  [[nodiscard]] SecretBytes decrypt(ByteView ciphertext) const;
  /// Reads a binary or an armoured file. Only authenticated bytes are written, but after an `Error`
  /// the output is incomplete.
  void decrypt_file(std::istream& in, std::ostream& out) const;

 private:
  friend detail::Access;
  detail::Shared<detail::IbeUserKey> state_;
};

class MasterKey {
 public:
  explicit MasterKey(detail::IbeMasterKey state);

  /// If no group is given for the identities, the planner chooses one.
  [[nodiscard]] static MasterKey generate(AnyCurve curve = {}, std::optional<Group> identities = {},
                                          const Randomness& randomness = {});

  [[nodiscard]] static MasterKey decode(AnyCurve curve, Group identities, ByteView bytes);
  [[nodiscard]] SecretBytes encode() const;
  [[nodiscard]] static MasterKey from_text(std::string_view text);
  [[nodiscard]] SecretText to_text() const;

  [[nodiscard]] Parameters parameters() const;
  /// An identity is any string of up to 65536 bytes.
  [[nodiscard]] UserKey extract(ByteView identity) const;

 private:
  friend detail::Access;
  detail::Shared<detail::IbeMasterKey> state_;
};

/// Encrypts to one identity. It builds a precomputation once enough further messages are expected
/// to repay it. It expects the rest of `expected_messages`, or as many again as it has already sent
/// if that is more.
class Sender {
 public:
  Sender(const Parameters& parameters, ByteView identity, std::uint64_t expected_messages = 1);

  /// Wraps a random key of 16 to 32 bytes. On bls12-381 the result is compatible with drand.
  [[nodiscard]] std::vector<std::uint8_t> wrap(ByteView key,
                                               const Randomness& randomness = {}) const;
  /// Encrypts a message of any length under a fresh key of 32 bytes.
  [[nodiscard]] std::vector<std::uint8_t> encrypt(ByteView message,
                                                  const Randomness& randomness = {}) const;
  /// Streams an age file, whose key has 16 bytes, and flushes `out`. A failed read or write throws
  /// `Error`, and the partial output cannot be decrypted.
  void encrypt_file(std::istream& in, std::ostream& out, FileForm form = FileForm::binary,
                    const Randomness& randomness = {}) const;

 private:
  friend detail::Access;
  detail::Shared<detail::IbeSender> state_;
};

/// Like `Sender::encrypt_file`, but the key of any one of 1 to 1024 recipients opens the file. They
/// may have different parameters.
void encrypt_file(std::span<const Sender> recipients, std::istream& in, std::ostream& out,
                  FileForm form = FileForm::binary, const Randomness& randomness = {});
/// Like `UserKey::decrypt_file`, with whichever key opens the file. A file does not name its
/// recipients, so this takes up to one pairing for each key and recipient.
void decrypt_file(std::span<const UserKey> keys, std::istream& in, std::ostream& out);

}  // namespace ibe
}  // namespace pairex
