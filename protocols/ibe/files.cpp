// IBE in age files, with a stanza for each identity.
#include "core/error.hpp"
#include "core/scrub.hpp"
#include "protocols/age/file.hpp"
#include "protocols/ibe/state.hpp"

namespace pairex {
namespace detail::inline protocols {

age::Stanza IbeSender::stanza(ByteView file_key, const Randomness& randomness) const {
  return {ibe_label(parameters), joined({wrap(file_key, randomness)})};
}

bool IbeUserKey::fits(const age::Stanza& stanza) const {
  return stanza.arguments == ibe_label(parameters) &&
         stanza.body.size() ==
             wrapped_size(parameters.curve(), parameters.identities(), age::file_key_size);
}

std::optional<SecretBytes> ibe_file_key(std::span<const ibe::UserKey> keys,
                                        std::span<const age::Stanza> stanzas) {
  for (const ibe::UserKey& each : keys) {
    const IbeUserKey& key = Access::state(each);
    for (const age::Stanza& stanza : stanzas) {
      if (auto file_key = key.fits(stanza) ? key.unwrap(stanza.body) : std::nullopt)
        return file_key;
    }
  }
  return {};
}

}  // namespace detail::inline protocols

namespace ibe {
namespace {

using detail::Access;
using detail::age::Stanza;

/// Explains why none of the keys opens a file, by the pair of key and stanza that came closest.
std::string why_closed(std::span<const UserKey> keys, std::span<const Stanza> stanzas) {
  std::string why = detail::age::missing_stanza_message(detail::ibe_format, stanzas);
  for (const UserKey& key : keys) {
    for (const Stanza& stanza : stanzas) {
      if (stanza.arguments[0] != detail::ibe_format) continue;
      if (Access::state(key).fits(stanza)) return detail::wrong_ibe_keys(keys.size());
      why = detail::ibe_mismatch(stanza.arguments, key.parameters());
      if (why.empty())
        why = "the file is for parameters with the other groups, or its header is damaged";
    }
  }
  return why;
}

}  // namespace

void encrypt_file(std::span<const Sender> recipients, std::istream& in, std::ostream& out,
                  FileForm form, const Randomness& randomness) {
  const detail::ScrubOnExit scrubbed;
  detail::age::require_recipient_count(recipients.size());
  const auto wrap = [&](ByteView file_key) {
    std::vector<Stanza> stanzas;
    stanzas.reserve(recipients.size());
    for (const Sender& sender : recipients)
      stanzas.push_back(Access::state(sender).stanza(file_key, randomness));
    return stanzas;
  };
  detail::age::encrypt(in, out, form == FileForm::armored, wrap, randomness);
}

void decrypt_file(std::span<const UserKey> keys, std::istream& in, std::ostream& out) {
  const detail::ScrubOnExit scrubbed;
  if (keys.empty()) throw Error("there is no key to open the file with");
  detail::age::decrypt(in, out, [&](std::span<const Stanza> stanzas) {
    if (auto file_key = detail::ibe_file_key(keys, stanzas)) return *std::move(file_key);
    throw Error(why_closed(keys, stanzas));
  });
}

void Sender::encrypt_file(std::istream& in, std::ostream& out, FileForm form,
                          const Randomness& randomness) const {
  ibe::encrypt_file({this, 1}, in, out, form, randomness);
}

void UserKey::decrypt_file(std::istream& in, std::ostream& out) const {
  ibe::decrypt_file({this, 1}, in, out);
}

}  // namespace ibe
}  // namespace pairex
