#include "tests/constant_time/observed/calls.hpp"

namespace pairex::test {
namespace {

/// The identity, if the secret is zero.
Value element(const GroupView& type, const Value& s) {
  return applied(type.raise, type.generator(), s);
}

SecretCall power(const GroupView& type) {
  return {"power in " + type.name, [&](const Value& s) {
            return [&, s, a = element(type, s)] { applied(type.raise, a, s); };
          }};
}

void add_group_calls(std::vector<SecretCall>& calls, const CurveView& curve,
                     const GroupView& type) {
  // Enough to go side by side.
  constexpr std::size_t batch = 8, terms = 16;
  const auto add = [&](const std::string& name, const decltype(SecretCall::prepare)& prepare) {
    calls.push_back({name + " in " + type.name, prepare});
  };
  add("decode", [&](const Value& s) {
    return [&, bytes = type.encode(element(type, s))] { type.decode(bytes); };
  });
  add("fixed power", [&](const Value& s) {
    return [&, s, a = type.neutral(), table = type.fixed_base(element(type, s))]() mutable {
      type.fixed_power(a, table, s);
    };
  });
  add("short sum", [&](const Value& s) {
    return [&, s, a = element(type, s)] { type.multi_exp({a, a}, {s, s}, 1); };
  });
  add("fixed table",
      [&](const Value& s) { return [&, a = element(type, s)] { type.fixed_base(a); }; });
  add("long sum", [&](const Value& s) {
    return [&, s, a = element(type, s)] { type.multi_exp(Values(terms, a), Values(terms, s), 1); };
  });
  add("batch power", [&](const Value& s) {
    return [&, s, a = element(type, s)] { type.batch_pow(Values(batch, a), Values(batch, s), 1); };
  });
  add("batch decode", [&](const Value& s) {
    return [&, list = std::vector(batch, type.encode(element(type, s)))] {
      type.batch_decode(list, 1);
    };
  });
  if (type.group == Group::gt) return;
  add("batch encode", [&](const Value& s) {
    return [&, list = Values(terms, element(type, s))] { type.batch_encode(list, 1); };
  });
  add("hash", [&](const Value& s) {
    return [&, message = curve.scalars.encode(s)] { type.hash(message, Bytes{'t'}); };
  });
  add("batch hash", [&](const Value& s) {
    return [&, list = std::vector(batch, curve.scalars.encode(s))] {
      type.batch_hash(list, Bytes{'t'}, 1);
    };
  });
}

}  // namespace

std::vector<SecretCall> main_calls(const CurveView& curve) {
  const auto& groups = curve.groups;
  const auto pairing = [&](const Value& s) {
    return [&, p = element(groups[0], s), q = element(groups[1], s),
            g = groups[2].neutral()]() mutable { curve.pair(g, p, q); };
  };
  return {power(groups[0]), power(groups[1]), power(groups[2]), {"pairing", pairing}};
}

std::vector<SecretCall> other_calls(const CurveView& curve) {
  const auto& groups = curve.groups;
  std::vector<SecretCall> calls;
  for (const GroupView& in_model : std::span(groups).subspan(3)) calls.push_back(power(in_model));
  for (const GroupView& type : std::span(groups).first(3)) add_group_calls(calls, curve, type);
  calls.push_back({"prepared pairing", [&](const Value& s) {
                     return [&, p = element(groups[0], s), q = element(groups[1], s)] {
                       curve.prepared_product({p}, {curve.prepare(q)}, 1);
                     };
                   }});
  calls.push_back({"batch pairing", [&](const Value& s) {
                     return [&, p = element(groups[0], s), q = element(groups[1], s)] {
                       curve.batch_pair(Values(8, p), Values(8, q), 1);
                     };
                   }});
  return calls;
}

}  // namespace pairex::test
