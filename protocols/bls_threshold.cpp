#include "protocols/bls_threshold.hpp"

#include <set>

#include "core/error.hpp"
#include "protocols/bls_state.hpp"

namespace pairex {

struct detail::BlsKeyShare {
  bls::PublicKey group_key;
  std::uint32_t threshold, index;
  AnyScalar secret;
};

namespace bls {
namespace {

using detail::Access;
using detail::AnyScalar;

constexpr std::uint32_t most_shares = 4096;

}  // namespace

KeyShare::KeyShare(detail::BlsKeyShare state) : state_(std::move(state)) {}

KeyShare KeyShare::from_text(std::string_view text) {
  detail::KeyReader file(text, "bls-key-share");
  const auto group_key = detail::BlsKeyFields::read(file);
  const std::uint32_t threshold = file.count("threshold");
  const std::uint32_t index = file.count("index");
  const SecretBytes secret = file.bytes("secret");
  file.finish();
  return KeyShare(
      {group_key.decode(), threshold, index, detail::decode_secret(group_key.suite.curve, secret)});
}

SecretText KeyShare::to_text() const {
  return detail::bls_writer("bls-key-share", group_key())
      .word("threshold", std::to_string(threshold()))
      .word("index", std::to_string(index()))
      .bytes("secret", state_->secret.encode())
      .finish();
}

std::uint32_t KeyShare::index() const { return state_->index; }

std::uint32_t KeyShare::threshold() const { return state_->threshold; }

PublicKey KeyShare::group_key() const { return state_->group_key; }

PublicKey KeyShare::share_key() const {
  const Suite suite = group_key().suite();
  return PublicKey({suite, detail::KeyPoint::of("PK", state_->secret, suite.keys)});
}

SignatureShare KeyShare::sign(ByteView message) const {
  const detail::BlsPublicKey& group = Access::state(state_->group_key);
  return {index(), detail::bls_sign(group.suite, state_->secret, group.point_of(message))};
}

std::vector<KeyShare> split(const SecretKey& key, std::uint32_t threshold, std::uint32_t shares,
                            const Randomness& randomness) {
  if (threshold == 0 || threshold > shares || shares > most_shares) {
    throw Error("cannot split a key " + std::to_string(threshold) + " of " +
                std::to_string(shares) +
                ": the threshold is from 1 to the number of shares, which is at most 4096");
  }
  const AnyScalar& secret = Access::state(key).secret;
  std::vector<AnyScalar> polynomial;  // the constant term last
  while (polynomial.size() + 1 < threshold)
    polynomial.push_back(detail::random_secret(secret.curve, randomness));
  polynomial.push_back(secret);

  std::vector<KeyShare> all;
  for (std::uint32_t index = 1; index <= shares; ++index) {
    const AnyScalar x = AnyScalar::of(secret.curve, index);
    AnyScalar value = AnyScalar::of(secret.curve, 0);
    for (const AnyScalar& coefficient : polynomial) value = value * x + coefficient;
    all.emplace_back(detail::BlsKeyShare{key.public_key(), threshold, index, value});
  }
  return all;
}

bool verify_share(const PublicKey& group_key, const PublicKey& share_key, ByteView message,
                  const SignatureShare& share) {
  detail::require_same(group_key.suite(), share_key.suite());
  return Access::state(share_key).has_signed(Access::state(group_key).point_of(message),
                                             share.signature);
}

Signature combine(std::span<const SignatureShare> shares) {
  if (shares.empty() || shares.size() > most_shares)
    throw Error("1 to 4096 shares combine, not " + std::to_string(shares.size()));
  const Suite suite = shares[0].signature.suite();
  detail::Bases points("S", detail::opposite(suite.keys), detail::Secrecy::secret);
  std::vector<AnyScalar> places;
  std::set<std::uint32_t> seen;
  for (const auto& [index, signature] : shares) {
    detail::require_same(suite, signature.suite());
    if (index == 0) throw Error("shares count from 1");
    if (!seen.insert(index).second)
      throw Error("two shares have the index " + std::to_string(index));
    points.add(Access::state(signature).point);
    places.push_back(AnyScalar::of(suite.curve, index));
  }
  const detail::Exponents weights("l", detail::lagrange_at_zero(places), detail::Secrecy::open);
  return Signature(
      {suite, detail::evaluate("S", suite.curve, {{.base = points, .exponent = weights}})});
}

}  // namespace bls
}  // namespace pairex
