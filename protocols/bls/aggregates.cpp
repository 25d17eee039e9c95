// Aggregates and batches of BLS signatures.
#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "groups/fault.hpp"
#include "protocols/bls/state.hpp"

namespace pairex::bls {
namespace {

using detail::Access;
using detail::Bases;
using detail::Secrecy;

Bases points_of(std::span<const PublicKey> keys, const Suite& suite) {
  Bases points("PK", suite.keys, Secrecy::open);
  for (const PublicKey& key : keys) {
    detail::require_same(suite, key.suite());
    points.add(Access::state(key).key.point);
  }
  return points;
}

Bases points_of(std::span<const Signature> signatures, const Suite& suite, Secrecy secrecy) {
  Bases points("S", detail::opposite(suite.keys), secrecy);
  for (const Signature& signature : signatures) {
    detail::require_same(suite, signature.suite());
    points.add(Access::state(signature).point);
  }
  return points;
}

void require_proven(std::span<const PublicKey> keys) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (!Access::state(keys[i]).is_proven) {
      throw detail::UnprovenKey("keys that share a message need proofs of possession, and key " +
                                std::to_string(i + 1) + " has none");
    }
  }
}

/// Groups the keys by the message that they signed.
auto by_message(std::span<const PublicKey> keys, const Messages& messages) {
  constexpr auto is_before = [](ByteView a, ByteView b) {
    return std::ranges::lexicographical_compare(a, b);
  };
  std::map<ByteView, std::vector<PublicKey>, decltype(is_before)> signers;
  for (std::size_t i = 0; i < keys.size(); ++i) signers[messages[i]].push_back(keys[i]);
  return signers;
}

/// Returns the sum of the keys, or nothing if it is the identity, which would verify any message.
std::optional<PublicKey> joint_key(std::span<const PublicKey> keys, const Suite& suite) {
  const detail::AnyElement sum = detail::evaluate("PK", suite.curve, {{points_of(keys, suite)}});
  if (sum.is_identity()) return {};
  return PublicKey({suite, {sum}});
}

using HashToPoints = Bases (*)(std::span<const PublicKey> keys, const Messages& messages);

/// `messages` may be digests of the real messages, provided that two digests are equal exactly when
/// the messages are.
bool is_aggregate_of(std::span<const PublicKey> keys, const Messages& messages,
                     const Signature& aggregate, HashToPoints hash_to_points) {
  const Suite suite = aggregate.suite();
  const Bases key_points = points_of(keys, suite);
  if (keys.empty()) return false;
  if (suite.scheme != Scheme::augmented) {
    const auto signers = by_message(keys, messages);
    if (signers.size() < keys.size()) {
      if (suite.scheme == Scheme::basic) return false;
      require_proven(keys);
      std::vector<PublicKey> sums;
      Messages distinct;
      for (const auto& [message, sharing] : signers) {
        const auto sum = joint_key(sharing, suite);
        if (!sum) return false;
        sums.push_back(*sum);
        distinct.push_back(message);
      }
      return is_aggregate_of(sums, distinct, aggregate, hash_to_points);
    }
  }
  return detail::evaluate("check", suite.curve,
                          {{.base = key_points, .partner = hash_to_points(keys, messages)},
                           {.base = Bases::generator("P", suite.curve, suite.keys),
                            .partner = {{"S", Access::state(aggregate).point}},
                            .is_inverted = true}})
      .is_identity();
}

/// With proofs of possession, an aggregate on one shared message is verified under the sum of the
/// keys.
template <class Message>
  requires std::same_as<Message, ByteView> || std::same_as<Message, std::istream>
bool verify_jointly(std::span<const PublicKey> keys, Message& message, const Signature& aggregate) {
  const auto sum = joint_key(keys, aggregate.suite());
  require_proven(keys);
  return sum && sum->verify(message, aggregate);
}

}  // namespace

Signature aggregate(std::span<const Signature> signatures) {
  if (signatures.empty()) throw Error("there are no signatures to aggregate");
  const Suite suite = signatures[0].suite();
  return Signature({suite, detail::evaluate("S", suite.curve,
                                            {{points_of(signatures, suite, Secrecy::secret)}})});
}

bool aggregate_verify(std::span<const PublicKey> keys, const Messages& messages,
                      const Signature& aggregate) {
  detail::require_same_length(keys.size(), "keys", messages.size(), "messages");
  return is_aggregate_of(keys, messages, aggregate, detail::bls_points);
}

bool aggregate_verify_streams(std::span<const PublicKey> keys,
                              std::span<std::istream* const> messages, const Signature& aggregate) {
  detail::require_same_length(keys.size(), "keys", messages.size(), "messages");
  for (const PublicKey& key : keys) detail::require_same(aggregate.suite(), key.suite());
  const std::set<std::istream*> streams(messages.begin(), messages.end());
  if (streams.size() < messages.size() || streams.contains(nullptr))
    throw Error("each key needs a stream of its own, but one is null or is given twice");
  std::vector<SecretBytes> expanded;
  expanded.reserve(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i)
    expanded.push_back(detail::bls_expand(keys.subspan(i, 1), *messages[i])[0]);
  return is_aggregate_of(keys, expanded, aggregate, detail::bls_expanded_points);
}

bool fast_aggregate_verify(std::span<const PublicKey> keys, ByteView message,
                           const Signature& aggregate) {
  if (aggregate.suite().scheme == Scheme::proof_of_possession && keys.size() > 1)
    return verify_jointly(keys, message, aggregate);
  return aggregate_verify(keys, std::vector(keys.size(), message), aggregate);
}

bool fast_aggregate_verify(std::span<const PublicKey> keys, std::istream& message,
                           const Signature& aggregate) {
  if (keys.size() < 2) return !keys.empty() && keys[0].verify(message, aggregate);
  if (aggregate.suite().scheme == Scheme::proof_of_possession)
    return verify_jointly(keys, message, aggregate);
  for (const PublicKey& key : keys) detail::require_same(aggregate.suite(), key.suite());
  const std::vector<SecretBytes> expanded = detail::bls_expand(keys, message);
  return aggregate.suite().scheme == Scheme::augmented &&
         is_aggregate_of(keys, expanded, aggregate, detail::bls_expanded_points);
}

/// Checks one random linear combination of the verification equations (Bellare, Garay and Rabin,
/// 1998).
bool batch_verify(std::span<const PublicKey> keys, const Messages& messages,
                  std::span<const Signature> signatures, const Randomness& randomness) {
  detail::require_same_length(keys.size(), "keys", messages.size(), "messages");
  detail::require_same_length(keys.size(), "keys", signatures.size(), "signatures");
  if (keys.empty()) return false;
  const Suite suite = keys[0].suite();
  const Bases key_points = points_of(keys, suite);
  std::vector<detail::AnyScalar> weights, negated;
  while (weights.size() < keys.size()) {
    weights.push_back(detail::random_secret(suite.curve, randomness));
    negated.push_back(-weights.back());
  }
  return detail::evaluate("check", suite.curve,
                          {{.base = key_points,
                            .partner = detail::bls_points(keys, messages),
                            .exponent = {{"c", weights, Secrecy::open}}},
                           {.base = Bases::generator("P", suite.curve, suite.keys),
                            .partner = points_of(signatures, suite, Secrecy::open),
                            .exponent = {{"-c", negated, Secrecy::open}}}})
      .is_identity();
}

}  // namespace pairex::bls
