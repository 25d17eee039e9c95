// Implements `CurveCalls` for PAIREX_CURVE by the public calls.
#include "api/bytes/symmetric_key.hpp"
#include "api/pair.hpp"
#include "runtime/group_calls_on.hpp"

namespace pairex::detail::inline runtime {
namespace {

using C = PAIREX_CURVE;

constexpr ScalarCallsOn<C> scalar_calls{};
constexpr GroupCallsOn<C, Group::g1> g1{};
constexpr GroupCallsOn<C, Group::g2> g2{};
constexpr GroupCallsOn<C, Group::gt> gt{};

/// Calls `use` with the pairs in the form that the public calls make of them.
template <std::invocable<Pairs<C>> Use>
auto with_typed(const AnyPairs& pairs, Threads threads, Use use) {
  const auto at = [&](std::size_t i) {
    const auto& p = pairs.p[i].as<G1<C>>();
    return i < pairs.q.size() ? Pair<C>(p, pairs.q[i].as<G2<C>>())
                              : Pair<C>(p, pairs.prepared[i - pairs.q.size()].as<PreparedG2<C>>());
  };
  return use(Pairs<C>{pairs.p.size(), pairs.q.size() + pairs.prepared.size(), at, threads});
}

class PairingCalls final : public CurveCalls {
 public:
  const CurveFacts& facts() const final {
    static constexpr CurveFacts facts{.name = C::name,
                                      .family = C::family,
                                      .security_bits = C::security_bits,
                                      .embedding_degree = C::embedding_degree,
                                      .field_bits = C::field_bits,
                                      .order_bits = C::order_bits,
                                      .pairing_power = C::pairing_power,
                                      .hash = HashSuite<C>::hash};
    return facts;
  }
  const ScalarCalls& scalars() const final { return scalar_calls; }
  const GroupCalls& group(Group which) const final {
    return *std::array<const GroupCalls*, 3>{&g1, &g2, &gt}.at(static_cast<std::size_t>(which));
  }

  AnyElement pair(const AnyElement& p, const AnyElement& q) const final {
    return gt.held(pairex::pair(p.as<G1<C>>(), q.as<G2<C>>()));
  }
  AnyElement pair_textbook(const AnyElement& p, const AnyElement& q) const final {
    return gt.held(pairex::pair_textbook(p.as<G1<C>>(), q.as<G2<C>>()));
  }
  AnyPreparedG2 prepare(const AnyElement& q) const final {
    return AnyPreparedG2{[&] { return PreparedG2<C>(q.as<G2<C>>()); }};
  }
  AnyElement pair_product(const AnyPairs& pairs, Threads threads) const final {
    return gt.held(with_typed(pairs, threads, to_product));
  }
  AnyElements batch_pair(const AnyElements& p, const AnyElements& q, Threads threads) const final {
    return gt.held(pairex::batch_pair(p.as<G1<C>>(), q.as<G2<C>>(), threads));
  }

  AnyMillerValue miller_loop(const AnyPairs& pairs, Threads threads) const final {
    return AnyMillerValue{[&] { return with_typed(pairs, threads, to_miller_value); }};
  }
  AnyMillerValue multiply(const AnyMillerValue& f, const AnyMillerValue& g) const final {
    return AnyMillerValue{[&] { return f.as<MillerValue<C>>() * g.as<MillerValue<C>>(); }};
  }
  AnyElement final_exponentiation(const AnyMillerValue& f) const final {
    return gt.held(f.as<MillerValue<C>>().final_exponentiation());
  }

  SymmetricKey symmetric_key(const AnyElement& secret, ByteView tag) const final {
    return {secret.as<Gt<C>>(), tag};
  }
};

}  // namespace

template <>
const CurveCalls& curve_calls<C>() {
  static constexpr PairingCalls calls{};
  return calls;
}

}  // namespace pairex::detail::inline runtime
