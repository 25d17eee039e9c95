// IBE in memory: a bare wrapped key, and an encrypted message.
#include <sodium.h>

#include "core/error.hpp"
#include "core/scrub.hpp"
#include "core/text_file.hpp"
#include "protocols/ibe/state.hpp"

namespace pairex {
namespace detail::inline protocols {

std::vector<SecretText> ibe_label(const ibe::Parameters& parameters) {
  return {SecretText(ibe_format), SecretText(ibe_version), SecretText(parameters.curve().name())};
}

std::string ibe_mismatch(std::span<const SecretText> label, const ibe::Parameters& parameters) {
  if (label.size() > 1 && label[1] != ibe_version) {
    return "the ciphertext has format version " + detail::quoted(label[1]) +
           ", and this pairex reads only " + std::string(ibe_version);
  }
  if (label.size() != 3) return "the ciphertext is damaged: it does not name one version and curve";
  if (label[2] == parameters.curve().name()) return {};
  return "the ciphertext is for the curve " + detail::quoted(label[2]) + ", but the key is on " +
         std::string(parameters.curve().name());
}

std::string wrong_ibe_keys(std::size_t count) {
  return (count == 1 ? "the key does not open"
                     : "none of the " + std::to_string(count) + " keys opens") +
         " this ciphertext: it is for another identity or other parameters, or the wrapped key in "
         "it is damaged";
}

}  // namespace detail::inline protocols

namespace ibe {
namespace {

constexpr std::size_t shortest_key = 16, key_size = 32;
constexpr std::size_t tag_size = crypto_aead_chacha20poly1305_ietf_ABYTES;

/// The nonce can be zero because each key encrypts only one message. XChaCha20 has a 64-bit block
/// counter, so the length of a message is not limited.
constexpr std::array<std::uint8_t, crypto_aead_xchacha20poly1305_ietf_NPUBBYTES> nonce{};

}  // namespace

Sender::Sender(const Parameters& parameters, ByteView identity, std::uint64_t expected_messages)
    : state_(detail::IbeSender(parameters, identity, expected_messages)) {}

std::vector<std::uint8_t> Sender::wrap(ByteView key, const Randomness& randomness) const {
  const detail::ScrubOnExit scrubbed;
  if (key.size() < shortest_key || key.size() > key_size) {
    throw Error("a key to wrap has 16 to 32 bytes, not " + std::to_string(key.size()) +
                ": use encrypt for messages");
  }
  return state_->wrap(key, randomness);
}

SecretBytes UserKey::unwrap(ByteView wrapped) const {
  const detail::ScrubOnExit scrubbed;
  const auto size_for = [&](std::size_t size) {
    return detail::wrapped_size(parameters().curve(), parameters().identities(), size);
  };
  if (wrapped.size() < size_for(shortest_key) || wrapped.size() > size_for(key_size)) {
    throw Error("a wrapped key under these parameters has " +
                std::to_string(size_for(shortest_key)) + " to " +
                std::to_string(size_for(key_size)) + " bytes, not " +
                std::to_string(wrapped.size()));
  }
  if (auto key = state_->unwrap(wrapped)) return *std::move(key);
  throw Error(detail::wrong_ibe_keys(1));
}

std::vector<std::uint8_t> Sender::encrypt(ByteView message, const Randomness& randomness) const {
  const detail::ScrubOnExit scrubbed;
  detail::start_sodium();
  SecretBytes key(key_size);
  randomness(key);
  const auto label = detail::ibe_label(state_->parameters);
  std::vector<std::uint8_t> out = detail::published(
      detail::joined({label[0], " ", label[1], " ", label[2], "\n", wrap(key, randomness)}));
  const std::size_t header = out.size();
  out.resize(header + message.size() + tag_size);
  crypto_aead_xchacha20poly1305_ietf_encrypt(&out[header], nullptr, message.data(), message.size(),
                                             out.data(), header, nullptr, nonce.data(), key.data());
  detail::scrub(detail::sodium_stack);
  return out;
}

SecretBytes UserKey::decrypt(ByteView ciphertext) const {
  const detail::ScrubOnExit scrubbed;
  constexpr std::size_t longest_label = 64;
  detail::start_sodium();
  const ByteView start = ciphertext.first(std::min(ciphertext.size(), longest_label));
  const std::string line(start.begin(), std::ranges::find(start, '\n'));
  const auto label = detail::age::split_words(line);
  if (label[0] != detail::ibe_format)
    throw Error("this is not a message from ibe::Sender::encrypt");
  const std::size_t wrapped =
      detail::wrapped_size(parameters().curve(), parameters().identities(), key_size);
  const std::size_t header = line.size() + 1 + wrapped;
  const bool has_label = line.size() < start.size();
  if (const std::string why = detail::ibe_mismatch(label, parameters()); has_label && !why.empty())
    throw Error(why);
  if (ciphertext.size() < header + tag_size)
    throw Error("the ciphertext is cut short, or is for parameters with the other groups");

  const SecretBytes key = unwrap(ciphertext.subspan(line.size() + 1, wrapped));
  const ByteView sealed = ciphertext.subspan(header);
  SecretBytes message(sealed.size() - tag_size);
  const int verdict = crypto_aead_xchacha20poly1305_ietf_decrypt(
      message.data(), nullptr, nullptr, sealed.data(), sealed.size(), ciphertext.data(), header,
      nonce.data(), key.data());
  detail::scrub(detail::sodium_stack);
  if (!detail::is_accepted(verdict))
    throw Error("the key is right, but the message is damaged or cut short");
  return message;
}

}  // namespace ibe
}  // namespace pairex
