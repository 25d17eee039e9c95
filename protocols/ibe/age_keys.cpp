// Every field has a known length. Bech32's checksum alone would miss a 'q' that is inserted or lost
// before a final 'p'.
#include "protocols/ibe/age_keys.hpp"

#include <utility>

#include "core/big_endian.hpp"
#include "core/error.hpp"
#include "protocols/age/bech32.hpp"
#include "protocols/ibe/state.hpp"

namespace pairex::detail::inline protocols {
namespace {

constexpr std::size_t age_key_version = 1;

/// The bytes of a recipient. Those of an identity have the user's key after them.
SecretBytes recipient_bytes(const ibe::Parameters& parameters, ByteView identity) {
  require_identity_size(identity);
  const std::string_view curve = parameters.curve().name();
  return joined({big_endian<1>(age_key_version), big_endian<1>(curve.size()), curve,
                 big_endian<1>(parameters.identities() == Group::g1 ? 1 : 2),
                 big_endian<3>(identity.size()), parameters.encode(), identity});
}

class AgeKeyReader {
 public:
  AgeKeyReader(std::string_view text, std::string_view prefix, std::string what)
      : what_(std::move(what)) {
    auto bytes = age::from_bech32(prefix, text);
    if (!bytes) throw Error(what_ + " is mistyped or cut short: its checksum does not match");
    bytes_ = *std::move(bytes);
  }

  AgeRecipient recipient() {
    if (const std::size_t version = number(1); version != age_key_version) {
      throw Error(what_ + " has format version " + std::to_string(version) +
                  ", and this pairex reads only " + std::to_string(age_key_version));
    }
    const ByteView name = take(number(1));
    const AnyCurve curve = AnyCurve::named(std::string(name.begin(), name.end()));
    const std::size_t group = number(1), identity_size = number(3);
    if (group != 1 && group != 2) throw Error(what_ + " is damaged: it names neither G1 nor G2");
    const Group identities = group == 1 ? Group::g1 : Group::g2;
    const auto parameters =
        ibe::Parameters::decode(curve, identities, point(curve, opposite(identities)));
    const ByteView identity = take(identity_size);
    require_identity_size(identity);
    return {parameters, joined({identity})};
  }

  ByteView point(AnyCurve curve, Group group) {
    return take(group_of(curve, group).encoded_size());
  }

  void finish() const {
    if (position_ != bytes_.size()) throw Error(what_ + " is damaged: it has bytes to spare");
  }

 private:
  ByteView take(std::size_t size) {
    if (size > bytes_.size() - position_) throw Error(what_ + " is damaged: it lacks some bytes");
    return ByteView(bytes_).subspan(std::exchange(position_, position_ + size), size);
  }

  std::size_t number(std::size_t size) {
    std::size_t value = 0;
    for (const std::uint8_t byte : take(size)) value = value << 8 | byte;
    return value;
  }

  std::string what_;
  SecretBytes bytes_;
  std::size_t position_ = 0;
};

}  // namespace

AgeRecipient AgeRecipient::from_text(std::string_view text) {
  AgeKeyReader reader(text, age_recipient_prefix, "the age recipient");
  AgeRecipient recipient = reader.recipient();
  reader.finish();
  return recipient;
}

std::string AgeRecipient::to_text() const {
  return std::string(age::to_bech32(age_recipient_prefix, recipient_bytes(parameters, identity)));
}

AgeIdentity AgeIdentity::from_text(std::string_view text) {
  const ScrubOnExit scrubbed;
  AgeKeyReader reader(text, age_identity_prefix, "the age identity");
  const auto [parameters, identity] = reader.recipient();
  const ByteView key = reader.point(parameters.curve(), parameters.identities());
  reader.finish();
  return {ibe::UserKey::decode(parameters, identity, key)};
}

SecretText AgeIdentity::to_text() const {
  const ScrubOnExit scrubbed;
  return age::to_bech32(age_identity_prefix,
                        joined({recipient_bytes(key.parameters(), key.identity()), key.encode()}));
}

}  // namespace pairex::detail::inline protocols
