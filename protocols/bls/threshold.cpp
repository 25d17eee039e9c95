#include "protocols/bls/threshold.hpp"

#include <set>

#include "core/error.hpp"
#include "protocols/bls/state.hpp"

namespace pairex::bls {
namespace {

using detail::Access;
using detail::AnyScalar;
using detail::BlsShareLabel;
using detail::BlsShareOrigin;

constexpr std::uint32_t most_shares = 4096;

const std::optional<BlsShareOrigin>& origin_of(const SignatureShare& share) {
  return Access::state(share.signature).share;
}

void require_index(const SignatureShare& share) {
  if (share.index == 0) throw Error("shares count from 1");
}

void require_label(const BlsShareLabel& label, const PublicKey& group_key,
                   const SignatureShare& share) {
  if (Access::state(label.group_key).key.point != Access::state(group_key).key.point)
    throw Error("share " + std::to_string(share.index) + " is of another key");
  if (label.index != share.index) {
    throw Error("the share with the index " + std::to_string(share.index) + " was made by share " +
                std::to_string(label.index));
  }
}

/// Computes the sum of l_i S_i, where l_i are the Lagrange coefficients at zero for the indexes of
/// the shares S_i.
Signature interpolated(std::span<const SignatureShare> shares) {
  if (shares.empty() || shares.size() > most_shares)
    throw Error("1 to 4096 shares combine, not " + std::to_string(shares.size()));
  const Suite suite = shares[0].signature.suite();
  detail::Bases points("S", detail::opposite(suite.keys), detail::Secrecy::secret);
  std::vector<AnyScalar> places;
  std::set<std::uint32_t> seen;
  for (const SignatureShare& share : shares) {
    const auto& [index, signature] = share;
    detail::require_same(suite, signature.suite());
    require_index(share);
    if (!seen.insert(index).second)
      throw Error("two shares have the index " + std::to_string(index));
    points.add(Access::state(signature).point);
    places.push_back(detail::scalars_of(suite.curve).from_unsigned(index));
  }
  const detail::ScalarCalls& scalars = detail::scalars_of(suite.curve);
  const detail::Exponents weights(
      "l", scalars.lagrange_coefficients(places, scalars.identity()).values(),
      detail::Secrecy::open);
  return Signature(
      {suite, detail::evaluate("S", suite.curve, {{.base = points, .exponent = weights}})});
}

/// Combines the shares and verifies the result. The origins that shares remember give specific
/// error messages, and the pairing check catches every other fault.
Signature verified(const PublicKey& group_key, const detail::AnyElement& message_point,
                   std::span<const SignatureShare> shares) {
  const Signature whole = interpolated(shares);
  detail::require_same(group_key.suite(), whole.suite());
  for (const SignatureShare& share : shares) {
    const auto& origin = origin_of(share);
    if (!origin) continue;
    require_label(origin->label, group_key, share);
    if (origin->message_point != message_point)
      throw Error("share " + std::to_string(share.index) + " signs another message");
    if (shares.size() < origin->label.threshold) {
      throw Error("the key needs " + std::to_string(origin->label.threshold) + " shares, not " +
                  std::to_string(shares.size()));
    }
  }
  if (!Access::state(group_key).has_signed(message_point, whole)) {
    throw Error(
        "the shares do not make the key's signature: they are too few, or one is relabelled or is "
        "of another message, key or split");
  }
  return whole;
}

}  // namespace

KeyShare::KeyShare(detail::BlsKeyShare state) : state_(std::move(state)) {}

SecretText KeyShare::to_text() const {
  const detail::ScrubOnExit scrubbed;
  return detail::bls_writer("bls-key-share", group_key())
      .word("threshold", std::to_string(threshold()))
      .word("index", std::to_string(index()))
      .bytes("secret", state_->secret.encode())
      .finish();
}

std::uint32_t KeyShare::index() const { return state_->label.index; }

std::uint32_t KeyShare::threshold() const { return state_->label.threshold; }

PublicKey KeyShare::group_key() const { return state_->label.group_key; }

PublicKey KeyShare::share_key() const {
  const Suite suite = group_key().suite();
  return PublicKey({.suite = suite,
                    .key = detail::KeyPoint::of("PK", state_->secret, suite.keys),
                    .share = state_->label});
}

SignatureShare KeyShare::sign(ByteView message) const {
  const detail::ScrubOnExit scrubbed;
  const detail::BlsPublicKey& group = Access::state(state_->label.group_key);
  const detail::AnyElement point = group.point_of(message);
  const Signature bare = detail::bls_sign(group.suite, state_->secret, point);
  return {index(), Signature({group.suite, Access::state(bare).point,
                              BlsShareOrigin{state_->label, point}})};
}

std::vector<KeyShare> split(const SecretKey& key, std::uint32_t threshold, std::uint32_t shares,
                            const Randomness& randomness) {
  const detail::ScrubOnExit scrubbed;
  if (threshold == 0 || threshold > shares || shares > most_shares) {
    throw Error("cannot split a key " + std::to_string(threshold) + " of " +
                std::to_string(shares) +
                ": the threshold is from 1 to the number of shares, which is at most 4096");
  }
  const AnyScalar& secret = Access::state(key).secret;
  const detail::ScalarCalls& scalars = detail::scalars_of(secret.curve());
  std::vector<AnyScalar> polynomial(threshold, secret), places;
  for (std::size_t i = threshold - 1; i > 0; --i)
    polynomial[i] = detail::random_secret(secret.curve(), randomness);
  while (places.size() < shares) places.push_back(scalars.from_unsigned(places.size() + 1));
  const detail::AnyScalars values = scalars.batch_evaluate(polynomial, places);

  std::vector<KeyShare> all;
  for (std::uint32_t index = 1; index <= shares; ++index)
    all.emplace_back(detail::BlsKeyShare{{key.public_key(), threshold, index}, values[index - 1]});
  return all;
}

bool verify_share(const PublicKey& group_key, const PublicKey& share_key, ByteView message,
                  const SignatureShare& share) {
  detail::require_same(group_key.suite(), share_key.suite());
  const detail::BlsPublicKey& holder = Access::state(share_key);
  if (!holder.has_signed(Access::state(group_key).point_of(message), share.signature)) return false;
  require_index(share);
  if (holder.share) require_label(*holder.share, group_key, share);
  if (const auto& origin = origin_of(share)) require_label(origin->label, group_key, share);
  return true;
}

Signature combine(const PublicKey& group_key, ByteView message,
                  std::span<const SignatureShare> shares) {
  return verified(group_key, Access::state(group_key).point_of(message), shares);
}

Signature combine(std::span<const SignatureShare> shares) {
  for (const SignatureShare& share : shares) {
    if (const auto& origin = origin_of(share))
      return verified(origin->label.group_key, origin->message_point, shares);
  }
  return interpolated(shares);
}

}  // namespace pairex::bls
