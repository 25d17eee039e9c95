// Set-up, extraction, and the keys as bytes and text.
#include "core/error.hpp"
#include "embedded/ibe.hpp"
#include "planner/search/planner.hpp"
#include "protocols/common/key_file.hpp"
#include "protocols/ibe/state.hpp"

namespace pairex {
namespace detail::inline protocols {

void require_identity_size(ByteView identity) {
  constexpr std::size_t longest = 65536;
  if (identity.size() > longest)
    throw Error("an identity has at most 65536 bytes, not " + std::to_string(identity.size()));
}

AnyElement IbeParameters::point_of(ByteView identity) const {
  require_identity_size(identity);
  return group_of(curve(), identities()).hash(identity, tag);
}

bool IbeParameters::is_key_for(const AnyElement& q, const AnyElement& d,
                               const KeyPoint& public_key) const {
  return evaluate("check", curve(),
                  {{.base = {"Q", q}, .partner = public_key.named("Ppub")},
                   {.base = {"d", d}, .partner = generator(), .is_inverted = true}})
      .is_identity();
}

AnyElement key_for(const AnyElement& q, const AnyScalar& s) {
  return evaluate("d", q.curve(), {{.base = {"Q", q}, .exponent = {{"s", s}}}});
}

KeyWriter ibe_writer(std::string_view kind, const ibe::Parameters& parameters) {
  return KeyWriter(kind, parameters.curve()).group("identities", parameters.identities());
}

}  // namespace detail::inline protocols

namespace ibe {
namespace {

using detail::Access;
using detail::ibe_writer;
using detail::KeyPoint;

MasterKey master_key(const detail::AnyScalar& secret, Group identities) {
  const Group group = detail::opposite(detail::require_points(identities));
  return MasterKey({Parameters({KeyPoint::of("Ppub", secret, group)}), secret});
}

}  // namespace

Parameters::Parameters(detail::IbeParameters state) : state_(std::move(state)) {}

Parameters Parameters::decode(AnyCurve curve, Group identities, ByteView bytes) {
  const Group group = detail::opposite(detail::require_points(identities));
  return Parameters({KeyPoint::decode("the master's public key", curve, group, bytes)});
}

std::vector<std::uint8_t> Parameters::encode() const {
  return detail::published(state_->master_public.point.encode());
}

std::string Parameters::to_text() const {
  return std::string(ibe_writer("ibe-parameters", *this).bytes("public", encode()).finish());
}

std::vector<std::uint8_t> Parameters::fingerprint() const {
  return detail::published(detail::sha256({to_text()}));
}

AnyCurve Parameters::curve() const { return state_->curve(); }

Group Parameters::identities() const { return state_->identities(); }

UserKey::UserKey(detail::IbeUserKey state) : state_(std::move(state)) {}

UserKey UserKey::decode(const Parameters& parameters, ByteView identity, ByteView bytes) {
  const detail::ScrubOnExit scrubbed;
  const detail::IbeParameters& system = Access::state(parameters);
  const KeyPoint key =
      KeyPoint::decode("the user's key", system.curve(), system.identities(), bytes);
  if (!system.is_key_for(system.point_of(identity), key.point, system.master_public))
    throw Error("the key is not this identity's under these parameters");
  return UserKey({parameters, detail::joined({identity}), key});
}

SecretBytes UserKey::encode() const { return state_->key.point.encode(); }

SecretText UserKey::to_text() const {
  const detail::ScrubOnExit scrubbed;
  return ibe_writer("ibe-user-key", parameters())
      .bytes("public", parameters().encode())
      .bytes("identity", state_->identity)
      .bytes("secret", encode())
      .finish();
}

Parameters UserKey::parameters() const { return state_->parameters; }

SecretBytes UserKey::identity() const { return state_->identity; }

MasterKey::MasterKey(detail::IbeMasterKey state) : state_(std::move(state)) {}

MasterKey MasterKey::generate(AnyCurve curve, std::optional<Group> identities,
                              const Randomness& randomness) {
  const detail::ScrubOnExit scrubbed;
  return master_key(
      detail::random_secret(curve, randomness),
      identities ? *identities : detail::planned_group(detail::embedded::ibe, "Q", curve));
}

MasterKey MasterKey::decode(AnyCurve curve, Group identities, ByteView bytes) {
  const detail::ScrubOnExit scrubbed;
  return master_key(detail::decode_secret(curve, bytes), identities);
}

SecretBytes MasterKey::encode() const { return state_->secret.encode(); }

SecretText MasterKey::to_text() const {
  const detail::ScrubOnExit scrubbed;
  return ibe_writer("ibe-master-key", parameters()).bytes("secret", encode()).finish();
}

Parameters MasterKey::parameters() const { return state_->parameters; }

UserKey MasterKey::extract(ByteView identity) const {
  const detail::ScrubOnExit scrubbed;
  const detail::IbeParameters& system = Access::state(state_->parameters);
  const detail::AnyElement key = detail::key_for(system.point_of(identity), state_->secret);
  return UserKey({state_->parameters, detail::joined({identity}), {key}});
}

}  // namespace ibe
}  // namespace pairex
