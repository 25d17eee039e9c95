#include "api/bytes/symmetric_key.hpp"

#include <sodium.h>

#include <string>

#include "core/error.hpp"
#include "core/expand_message.hpp"
#include "core/mask.hpp"
#include "core/scrub.hpp"

namespace pairex {
namespace {

constexpr std::uint8_t version = 1;
constexpr std::size_t header_size = 1 + crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t overhead = header_size + crypto_aead_xchacha20poly1305_ietf_ABYTES;

}  // namespace

void SymmetricKey::derive(ByteView secret, ByteView tag) {
  expand_message_xmd(key_.value, secret, tag);
}

std::vector<std::uint8_t> SymmetricKey::encrypt(ByteView message, ByteView associated,
                                                const Randomness& randomness) const {
  const detail::ScrubOnExit scrubbed;
  detail::start_sodium();
  std::vector<std::uint8_t> ciphertext(overhead + message.size());
  ciphertext[0] = version;
  randomness(std::span(ciphertext).first(header_size).subspan(1));
  crypto_aead_xchacha20poly1305_ietf_encrypt(&ciphertext[header_size], nullptr, message.data(),
                                             message.size(), associated.data(), associated.size(),
                                             nullptr, &ciphertext[1], key_.value.data());
  return ciphertext;
}

SecretBytes SymmetricKey::decrypt(ByteView ciphertext, ByteView associated) const {
  const detail::ScrubOnExit scrubbed;
  detail::start_sodium();
  if (ciphertext.size() < overhead) {
    throw Error("the ciphertext has " + std::to_string(ciphertext.size()) +
                " bytes, and the shortest has " + std::to_string(overhead));
  }
  if (ciphertext[0] != version) {
    throw Error("the ciphertext has format version " + std::to_string(ciphertext[0]) +
                ", and this pairex reads only 1");
  }
  SecretBytes message(ciphertext.size() - overhead);
  const int status = crypto_aead_xchacha20poly1305_ietf_decrypt(
      message.data(), nullptr, nullptr, &ciphertext[header_size], ciphertext.size() - header_size,
      associated.data(), associated.size(), &ciphertext[1], key_.value.data());
  if (!detail::Mask::is_zero(static_cast<detail::Word>(status)).declassify())  // a verdict
    throw Error(
        "cannot decrypt: the key or the associated data is wrong, or the ciphertext was changed");
  return message;
}

}  // namespace pairex
