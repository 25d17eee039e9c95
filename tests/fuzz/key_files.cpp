// Every kind of key file, and drand's chain info.
#include "cli/protocols/chain_info.hpp"
#include "protocols/age/bech32.hpp"
#include "protocols/ibe/age_keys.hpp"
#include "tests/fuzz/targets.hpp"

namespace pairex::fuzz {
namespace {

template <class Key>
concept KeyFile = requires(const Key& key) { Key::from_text(key.to_text()); };

template <KeyFile Key>
int kinds_read(std::string_view input) {
  const auto key = attempt([&] { return Key::from_text(input); });
  if (!key) return 0;
  require(Key::from_text(key->to_text()).to_text() == key->to_text(), "a key reads back");
  return 1;
}

template <KeyFile... Keys>
void check_kinds(std::string_view input) {
  require((kinds_read<Keys>(input) + ...) <= 1, "a file is of one kind");
}

}  // namespace

void key_files(std::string_view input) {
  check_kinds<ibe::MasterKey, ibe::Parameters, ibe::UserKey, ibe::KeyShare, ibe::PartialKey,
              detail::AgeRecipient, detail::AgeIdentity, bls::SecretKey, bls::PublicKey,
              bls::KeyShare, bls::Signature, bbs::SecretKey, bbs::PublicKey>(input);
  // No mutation of a key for age would pass its checksum, so the input is also taken as its bytes.
  kinds_read<detail::AgeRecipient>(detail::age::to_bech32(detail::age_recipient_prefix, input));
  kinds_read<detail::AgeIdentity>(detail::age::to_bech32(detail::age_identity_prefix, input));
  attempt([&] { return cli::read_chain(input); });
}

}  // namespace pairex::fuzz
