// Shamir's sharing of a master key s, by a random polynomial f of degree t - 1 with f(0) = s.
// Holder i gives the user f(i) Q, and interpolation at zero gives the key sQ.
#include <set>

#include "core/big_endian.hpp"
#include "core/error.hpp"
#include "protocols/ibe/holder.hpp"

namespace pairex {
namespace detail::inline protocols {

AnyElement IbeHolder::statement() const {
  const AnyCurve curve = parameters.curve();
  return group_of(curve, parameters.identities())
      .hash(joined({split, big_endian<4>(threshold), big_endian<4>(holders), big_endian<4>(index),
                    share_key.point.encode()}),
            "PAIREX-IBE-V01-SHARE-" + suite_name(curve, parameters.identities()));
}

void IbePartialKey::require_for(const ibe::Parameters& parameters, ByteView user) const {
  if (!are_equal(holder.parameters.fingerprint(), parameters.fingerprint()))
    throw Error("the part of " + holder.name() + " is for other parameters");
  if (!are_equal(identity, user))
    throw Error("the part of " + holder.name() + " is for another identity");
}

}  // namespace detail::inline protocols

namespace ibe {
namespace {

using detail::Access;
using detail::AnyElement;
using detail::AnyScalar;
using detail::IbeHolder;

constexpr std::uint32_t most_holders = 255;
constexpr std::size_t split_size = 16;

detail::KeyWriter holder_writer(std::string_view kind, const IbeHolder& holder) {
  return detail::ibe_writer(kind, holder.parameters)
      .bytes("public", holder.parameters.encode())
      .bytes("split", holder.split)
      .word("threshold", std::to_string(holder.threshold))
      .word("holders", std::to_string(holder.holders))
      .word("index", std::to_string(holder.index))
      .bytes("share", holder.share_key.point.encode())
      .bytes("certificate", holder.certificate.encode());
}

}  // namespace

PartialKey::PartialKey(detail::IbePartialKey state) : state_(std::move(state)) {}

SecretText PartialKey::to_text() const {
  const detail::ScrubOnExit scrubbed;
  return holder_writer("ibe-partial-key", state_->holder)
      .bytes("identity", state_->identity)
      .bytes("secret", state_->point.encode())
      .finish();
}

Parameters PartialKey::parameters() const { return state_->holder.parameters; }

SecretBytes PartialKey::identity() const { return state_->identity; }

std::uint32_t PartialKey::index() const { return state_->holder.index; }

std::uint32_t PartialKey::threshold() const { return state_->holder.threshold; }

KeyShare::KeyShare(detail::IbeKeyShare state) : state_(std::move(state)) {}

SecretText KeyShare::to_text() const {
  const detail::ScrubOnExit scrubbed;
  return holder_writer("ibe-key-share", state_->holder)
      .bytes("secret", state_->secret.encode())
      .finish();
}

Parameters KeyShare::parameters() const { return state_->holder.parameters; }

std::uint32_t KeyShare::index() const { return state_->holder.index; }

std::uint32_t KeyShare::threshold() const { return state_->holder.threshold; }

PartialKey KeyShare::extract(ByteView identity) const {
  const detail::ScrubOnExit scrubbed;
  const AnyElement q = Access::state(state_->holder.parameters).point_of(identity);
  return PartialKey(
      {state_->holder, detail::joined({identity}), detail::key_for(q, state_->secret)});
}

std::vector<KeyShare> split(const MasterKey& master, std::uint32_t threshold, std::uint32_t holders,
                            const Randomness& randomness) {
  const detail::ScrubOnExit scrubbed;
  if (threshold < 2 || threshold > holders || holders > most_holders) {
    throw Error("cannot split a master key " + std::to_string(threshold) + " of " +
                std::to_string(holders) +
                ": the threshold is from 2 to the number of holders, which is at most 255");
  }
  const auto& [parameters, secret] = Access::state(master);
  const detail::ScalarCalls& scalars = detail::scalars_of(secret.curve());
  std::vector coefficients{secret};
  while (coefficients.size() < threshold)
    coefficients.push_back(detail::random_secret(secret.curve(), randomness));
  const detail::AnyScalars polynomial = coefficients;
  SecretBytes label(split_size);
  randomness(label);

  std::vector<KeyShare> shares;
  for (std::uint32_t index = 1; index <= holders; ++index) {
    const AnyScalar share = scalars.evaluate_polynomial(polynomial, scalars.from_unsigned(index));
    IbeHolder holder{
        .parameters = parameters,
        .split = label,
        .threshold = threshold,
        .holders = holders,
        .index = index,
        .share_key = detail::KeyPoint::of("Ppub", share, detail::opposite(parameters.identities())),
        .certificate = detail::group_of(secret.curve(), parameters.identities()).identity()};
    holder.certificate = detail::key_for(holder.statement(), secret);
    shares.emplace_back(detail::IbeKeyShare{std::move(holder), share});
  }
  return shares;
}

UserKey combine(const Parameters& parameters, ByteView identity,
                std::span<const PartialKey> parts) {
  const detail::ScrubOnExit scrubbed;
  if (parts.empty()) throw Error("there is no partial key to combine");
  const IbeHolder& first = Access::state(parts[0]).holder;
  const detail::ScalarCalls& scalars = detail::scalars_of(parameters.curve());
  std::set<std::uint32_t> seen;
  std::vector<AnyScalar> indexes;
  std::vector<AnyElement> points;
  for (const PartialKey& each : parts) {
    const detail::IbePartialKey& part = Access::state(each);
    part.require_for(parameters, identity);
    if (!detail::are_equal(part.holder.split, first.split)) {
      throw Error("the part of " + part.holder.name() + " is of another split than that of " +
                  first.name());
    }
    if (!seen.insert(part.holder.index).second)
      throw Error("the part of " + part.holder.name() + " is there twice");
    indexes.push_back(scalars.from_unsigned(part.holder.index));
    points.push_back(part.point);
  }
  if (parts.size() < first.threshold) {
    throw Error("the key needs the parts of " + std::to_string(first.threshold) + " holders, not " +
                std::to_string(parts.size()));
  }
  const AnyElement key = points[0].calls().interpolate(indexes, points, scalars.identity());
  return UserKey::decode(parameters, identity, key.encode());
}

}  // namespace ibe
}  // namespace pairex
