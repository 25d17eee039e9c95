#include "protocols/key_parts.hpp"

#include "core/error.hpp"

namespace pairex::detail {

KeyPoint KeyPoint::decode(const std::string& what, AnyCurve curve, Group group, ByteView bytes) {
  try {
    const AnyElement point = AnyElement::decode(curve, require_points(group), bytes);
    if (point.is_identity()) throw Error("it is the identity");
    return {point};
  } catch (const Error& error) {
    throw Error(what + " is not valid: " + error.what());
  }
}

KeyPoint KeyPoint::of(std::string_view name, const AnyScalar& secret, Group group) {
  const Bases generator = Bases::generator("P", secret.curve, require_points(group));
  return {evaluate(name, secret.curve, {{.base = generator, .exponent = {{"s", secret}}}})};
}

AnyScalar decode_secret(AnyCurve curve, ByteView bytes) {
  if (bytes.size() != scalar_size(curve)) {
    throw Error("a secret key on " + std::string(curve.name()) + " has " +
                std::to_string(scalar_size(curve)) + " bytes, not " + std::to_string(bytes.size()));
  }
  const auto secret = AnyScalar::try_decode(curve, bytes);
  if (!secret || secret->is_zero()) throw Error("the secret key is zero or not below the order r");
  return *secret;
}

AnyScalar random_secret(AnyCurve curve, const Randomness& randomness) {
  AnyScalar secret = AnyScalar::random(curve, randomness);
  if (secret.is_zero()) throw Error("the source of randomness is broken: it gave zero");
  return secret;
}

Group require_points(Group group) {
  if (group != Group::g1 && group != Group::g2) throw Error("keys are in G1 or G2, not in GT");
  return group;
}

void require_key_material(ByteView material) {
  if (material.size() >= 32) return;
  throw Error("key material has at least 32 bytes, not " + std::to_string(material.size()));
}

}  // namespace pairex::detail
