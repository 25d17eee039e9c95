// Describes keys and signatures.
#include <fmt/format.h>

#include "cli/curves/built_curves.hpp"
#include "cli/inspect/description.hpp"
#include "cli/protocols/bare_points.hpp"
#include "cli/protocols/chain_info.hpp"
#include "cli/protocols/identity.hpp"
#include "cli/protocols/input_forms.hpp"
#include "cli/protocols/time_text.hpp"
#include "planner/prices/profile.hpp"
#include "protocols/bbs/bbs.hpp"
#include "protocols/bls/threshold.hpp"
#include "protocols/ibe/age_keys.hpp"
#include "protocols/ibe/holder.hpp"

namespace pairex::cli {
namespace {

class Describer {
 public:
  explicit Describer(std::string_view kind) { add("kind", std::string(kind)); }

  Describer& add(std::string name, std::string value) {
    lines_.emplace_back(std::move(name), std::move(value));
    return *this;
  }
  Describer& hex(std::string name, ByteView bytes) {
    return add(std::move(name), std::string(detail::to_hex(bytes)));
  }
  Describer& secret() { return add("secret", "yes: keep this file private"); }
  Describer& curve(AnyCurve curve) { return add("curve", curve_and_strength(curve.name())); }

  Describer& parameters(const ibe::Parameters& parameters) {
    return curve(parameters.curve())
        .add("identities", "in " + group_name(parameters.identities()))
        .hex("fingerprint", parameters.fingerprint());
  }
  Describer& identity(ByteView bytes) {
    return is_plain_identity(bytes) ? add("identity", {bytes.begin(), bytes.end()})
                                    : hex("id-hex", bytes);
  }
  Describer& user_key(const ibe::UserKey& key) {
    return secret().parameters(key.parameters()).identity(key.identity());
  }
  Describer& holder(const detail::IbeHolder& holder) {
    return secret()
        .parameters(holder.parameters)
        .hex("split", holder.split)
        .add("holder", fmt::format("{} of {}", holder.index, holder.holders))
        .add("threshold", std::to_string(holder.threshold));
  }

  Describer& suite(const bls::Suite& suite) {
    const auto scheme = detail::bls_scheme_names.at(static_cast<std::size_t>(suite.scheme));
    return curve(suite.curve)
        .add("scheme", std::string(scheme))
        .add("keys", "in " + group_name(suite.keys));
  }
  Describer& public_key(const bls::PublicKey& key) {
    suite(key.suite()).hex("public", key.encode());
    if (key.suite().scheme != bls::Scheme::proof_of_possession) return *this;
    return add("proven", detail::Access::state(key).is_proven ? "yes" : "no");
  }

  [[nodiscard]] Description finish() const { return lines_; }

 private:
  Description lines_;
};

Description describe_key_file(std::string_view text) {
  using detail::Access;
  const std::string kind = detail::kind_of(text).value_or("");
  Describer file(kind);
  if (kind == "ibe-parameters") {
    file.parameters(ibe::Parameters::from_text(text));
  } else if (kind == "ibe-master-key") {
    file.secret().parameters(ibe::MasterKey::from_text(text).parameters());
  } else if (kind == "ibe-user-key") {
    file.user_key(ibe::UserKey::from_text(text));
  } else if (kind == "ibe-key-share") {
    file.holder(Access::state(ibe::KeyShare::from_text(text)).holder);
  } else if (kind == "ibe-partial-key") {
    const auto part = ibe::PartialKey::from_text(text);
    file.holder(Access::state(part).holder).identity(part.identity());
  } else if (kind == "bls-public-key") {
    file.public_key(bls::PublicKey::from_text(text));
  } else if (kind == "bls-secret-key") {
    file.secret().public_key(bls::SecretKey::from_text(text).public_key());
  } else if (kind == "bls-key-share") {
    const auto share = bls::KeyShare::from_text(text);
    file.secret().public_key(share.group_key());
    file.add("holder", std::to_string(share.index()));
    file.add("threshold", std::to_string(share.threshold()));
  } else if (kind == "bls-signature") {
    const auto signature = bls::Signature::from_text(text);
    file.suite(signature.suite()).hex("signature", signature.encode());
  } else if (kind == "bbs-public-key") {
    const auto key = bbs::PublicKey::from_text(text);
    file.curve(key.curve()).hex("public", key.encode());
  } else if (kind == "bbs-secret-key") {
    const auto key = bbs::SecretKey::from_text(text).public_key();
    file.secret().curve(key.curve()).hex("public", key.encode());
  } else if (kind == "profile") {
    static_cast<void>(Profile::from_text(text));
  } else {
    throw Error("this pairex knows no file of kind " + detail::quoted(kind));
  }
  return file.finish();
}

std::vector<Description> describe_age_keys(std::string_view text) {
  std::vector<Description> keys;
  for (const std::string_view line : age_keys_in(text, detail::age_recipient_prefix)) {
    const auto [parameters, identity] = detail::AgeRecipient::from_text(line);
    keys.push_back(Describer("age recipient").parameters(parameters).identity(identity).finish());
  }
  for (const std::string_view line : age_keys_in(text, detail::age_identity_prefix)) {
    const ibe::UserKey key = detail::AgeIdentity::from_text(line).key;
    keys.push_back(Describer("age identity").user_key(key).finish());
  }
  keys.insert(keys.end(), age_keys_in(text, "AGE-SECRET-KEY-1").size(),
              Describer("age identity of type X25519, not for pairex").secret().finish());
  return keys;
}

Description describe_drand_reply(std::string_view text) {
  if (!is_chain_info(text)) {
    const Beacon beacon = read_beacon(text);
    return Describer("drand beacon")
        .add("round", std::to_string(beacon.round.value_or(0)))
        .hex("signature", beacon.signature)
        .finish();
  }
  const timelock::Chain chain = read_chain(text);
  return Describer("drand chain info")
      .add("curve", curve_and_strength("bls12-381"))
      .hex("hash", chain.hash())
      .add("genesis", time_text(chain.time_of(1)))
      .add("period", fmt::format("{} s", (chain.time_of(2) - chain.time_of(1)).count()))
      .finish();
}

/// What bytes could be on a curve, if anything.
std::optional<std::string> reading_on(AnyCurve curve, ByteView bytes) {
  const detail::ScalarCalls& scalars = detail::scalars_of(curve);
  if (scalars.try_decode(bytes)) return "a secret key";
  const auto group = group_of_bare_points(curve, bytes);
  if (!group) return {};
  const std::size_t point_size = detail::group_of(curve, *group).encoded_size();
  if (scalars.try_decode(bytes.subspan(point_size))) return "a BBS or Hess signature";
  try {
    const std::size_t count = read_bare_points(curve, group, bytes).size();
    return fmt::format("{} of {}", count == 1 ? "a point" : fmt::format("{} points", count),
                       group_name(*group));
  } catch (const Error&) {
    return {};
  }
}

/// The bytes may be a secret key, so they are not shown.
Description describe_bare_bytes(ByteView bytes) {
  if (auto message = describe_ibe_message(SecretText(bytes.begin(), bytes.end()))) return *message;
  Describer file(fmt::format("{} bare bytes, which name no scheme or curve", bytes.size()));
  for (const AnyCurve curve : detail::all_curves()) {
    if (const auto reading = reading_on(curve, bytes))
      file.add("may be", *reading + " on " + curve_and_strength(curve.name()));
  }
  if (file.finish().size() == 1)
    throw Error(fmt::format("these {} bytes are no key, signature or ciphertext that pairex knows",
                            bytes.size()));
  return file.finish();
}

}  // namespace

std::vector<Description> describe_keys(std::string_view text) {
  if (detail::text_lines(text).empty() && !bare_bytes(text)) throw Error("the file is empty");
  if (is_json_object(text)) return {describe_drand_reply(text)};
  std::vector<Description> keys;
  if (detail::kind_of(text)) {
    std::ranges::transform(joined_files(text), std::back_inserter(keys), describe_key_file);
    return keys;
  }
  keys = describe_age_keys(text);
  if (!keys.empty()) return keys;
  if (const auto bytes = bare_bytes(text)) return {describe_bare_bytes(*bytes)};
  throw Error("this is no key, signature or ciphertext that pairex knows");
}

}  // namespace pairex::cli
