// Reads the key files of IBE.
#include "core/error.hpp"
#include "core/scrub.hpp"
#include "protocols/common/key_reader.hpp"
#include "protocols/ibe/holder.hpp"

namespace pairex::ibe {
namespace {

using detail::Access;
using detail::KeyPoint;
using detail::KeyReader;

/// A holder as a file has it, to be decoded once the file's checksum has passed.
struct HolderFields {
  explicit HolderFields(KeyReader& file)
      : curve(file.curve()),
        identities(file.group("identities")),
        master_public(file.bytes("public")),
        split(file.bytes("split")),
        threshold(file.count("threshold")),
        holders(file.count("holders")),
        index(file.count("index")),
        share_key(file.bytes("share")),
        certificate(file.bytes("certificate")) {}

  [[nodiscard]] detail::IbeHolder decode() const {
    const detail::IbeHolder holder{
        .parameters = Parameters::decode(curve, identities, master_public),
        .split = split,
        .threshold = threshold,
        .holders = holders,
        .index = index,
        .share_key =
            KeyPoint::decode("the share's key", curve, detail::opposite(identities), share_key),
        .certificate = KeyPoint::decode("the certificate", curve, identities, certificate).point};
    const detail::IbeParameters& system = Access::state(holder.parameters);
    if (!system.is_key_for(holder.statement(), holder.certificate, system.master_public))
      throw Error("the master key was not split into the share that " + holder.name() + " claims");
    return holder;
  }

  AnyCurve curve;
  Group identities;
  SecretBytes master_public, split;
  std::uint32_t threshold, holders, index;
  SecretBytes share_key, certificate;
};

}  // namespace

Parameters Parameters::from_text(std::string_view text) {
  KeyReader file(text, "ibe-parameters");
  const Group identities = file.group("identities");
  const SecretBytes bytes = file.bytes("public");
  file.finish();
  return decode(file.curve(), identities, bytes);
}

UserKey UserKey::from_text(std::string_view text) {
  const detail::ScrubOnExit scrubbed;
  KeyReader file(text, "ibe-user-key");
  const Group identities = file.group("identities");
  const SecretBytes master_public = file.bytes("public");
  const SecretBytes identity = file.bytes("identity");
  const SecretBytes secret = file.bytes("secret");
  file.finish();
  return decode(Parameters::decode(file.curve(), identities, master_public), identity, secret);
}

MasterKey MasterKey::from_text(std::string_view text) {
  const detail::ScrubOnExit scrubbed;
  KeyReader file(text, "ibe-master-key");
  const Group identities = file.group("identities");
  const SecretBytes secret = file.bytes("secret");
  file.finish();
  return decode(file.curve(), identities, secret);
}

KeyShare KeyShare::from_text(std::string_view text) {
  const detail::ScrubOnExit scrubbed;
  KeyReader file(text, "ibe-key-share");
  const HolderFields fields(file);
  const SecretBytes bytes = file.bytes("secret");
  file.finish();
  const detail::IbeHolder holder = fields.decode();
  const detail::AnyScalar secret = detail::decode_secret(fields.curve, bytes);
  const detail::AnyElement& share_key = holder.share_key.point;
  if (KeyPoint::of("Ppub", secret, share_key.group()).point != share_key)
    throw Error("the secret is not the share of " + holder.name());
  return KeyShare({holder, secret});
}

PartialKey PartialKey::from_text(std::string_view text) {
  const detail::ScrubOnExit scrubbed;
  KeyReader file(text, "ibe-partial-key");
  const HolderFields fields(file);
  const SecretBytes identity = file.bytes("identity");
  const SecretBytes bytes = file.bytes("secret");
  file.finish();
  const detail::IbeHolder holder = fields.decode();
  const std::string what = "the part of " + holder.name();
  const KeyPoint part = KeyPoint::decode(what, fields.curve, fields.identities, bytes);
  const detail::IbeParameters& system = Access::state(holder.parameters);
  if (!system.is_key_for(system.point_of(identity), part.point, holder.share_key))
    throw Error(what + " is wrong: that holder's share does not give it for this identity");
  return PartialKey({holder, identity, part.point});
}

}  // namespace pairex::ibe
