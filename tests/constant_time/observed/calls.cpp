#include "tests/constant_time/observed/calls.hpp"

#include <algorithm>

namespace pairex::test {
namespace {

/// The identity, if the secret is zero.
AnyElement element(const ModelledGroup& group, const AnyScalar& s) {
  return group.pow(group.generator(), s);
}

SecretCall power(const ModelledGroup& group) {
  return {"power in " + group.name(), [=](const AnyScalar& s) {
            return [=, a = element(group, s)] { return group.pow(a, s); };
          }};
}

void add_group_calls(std::vector<SecretCall>& all, const ModelledGroup& group) {
  // Enough to go side by side.
  constexpr std::size_t batch = 8, terms = 16;
  const GroupCalls* calls = &group.calls();
  const auto add = [&](const std::string& name, auto call) {
    all.push_back({name + " in " + group.name(), [=](const AnyScalar& s) {
                     const AnyElement a = element(group, s);
                     return [=, bytes = a.encode(), message = s.encode()] {
                       return call(a, s, bytes, message);
                     };
                   }});
  };
  // Each takes an element, a scalar, and their encodings.
  using A = const AnyElement&;
  using S = const AnyScalar&;
  add("decode", [=](A, S, ByteView bytes, ByteView) { return calls->decode(bytes); });
  add("fixed table and power",
      [=](A a, S s, ByteView, ByteView) { return calls->fixed_pow(calls->fixed_base(a), s); });
  add("short sum",
      [=](A a, S s, ByteView, ByteView) { return calls->multi_exp({a, a}, {s, s}, {}); });
  add("long sum", [=](A a, S s, ByteView, ByteView) {
    return calls->multi_exp(Elements(terms, a), Scalars(terms, s), {});
  });
  add("batch power", [=](A a, S s, ByteView, ByteView) {
    return calls->batch_pow(Elements(batch, a), Scalars(batch, s), {});
  });
  add("batch decode", [=](A, S, ByteView bytes, ByteView) {
    return calls->batch_decode(std::vector(batch, bytes), {});
  });
  if (group.which() == Group::gt) return;
  add("batch encode",
      [=](A a, S, ByteView, ByteView) { return calls->batch_encode(Elements(terms, a), {}); });
  add("hash", [=](A, S, ByteView, ByteView message) { return calls->hash(message, "t"); });
  add("batch hash", [=](A, S, ByteView, ByteView message) {
    return calls->batch_hash(std::vector(batch, message), "t", {});
  });
}

/// `call` takes a point of G1 and one of G2.
SecretCall pairing(const std::string& name, AnyCurve curve, auto call) {
  return {name, [=](const AnyScalar& s) {
            return [=, p = element({curve, Group::g1}, s), q = element({curve, Group::g2}, s)] {
              return call(calls_of(curve), p, q);
            };
          }};
}

}  // namespace

std::vector<SecretCall> main_calls(AnyCurve curve) {
  return {power({curve, Group::g1}), power({curve, Group::g2}), power({curve, Group::gt}),
          pairing("pairing", curve, [](const auto& calls, const auto& p, const auto& q) {
            return calls.pair(p, q);
          })};
}

std::vector<SecretCall> other_calls(AnyCurve curve) {
  const std::vector<ModelledGroup> groups = groups_of(curve);
  std::vector<SecretCall> all;
  for (const ModelledGroup& in_model : std::span(groups).subspan(3)) all.push_back(power(in_model));
  for (const ModelledGroup& group : std::span(groups).first(3)) add_group_calls(all, group);
  all.push_back({"fft", [&calls = scalars_of(curve)](const AnyScalar& s) {
                   const auto domain =
                       calls.domain(std::min<std::size_t>(64, calls.largest_domain()));
                   return [&calls, domain, s] {
                     auto values =
                         calls.powers(s, std::min<std::size_t>(64, calls.largest_domain()));
                     calls.inverse_fft(domain, values, {});
                     return values;
                   };
                 }});
  all.push_back(
      pairing("prepared pairing", curve, [](const auto& calls, const auto& p, const auto& q) {
        const auto lines = calls.prepare(q);
        return calls.pair_product({{&p, 1}, {}, {&lines, 1}}, {});
      }));
  all.push_back(
      pairing("batch pairing", curve, [](const auto& calls, const auto& p, const auto& q) {
        return calls.batch_pair(Elements(8, p), Elements(8, q), {});
      }));
  return all;
}

}  // namespace pairex::test
