// What the run-time layer adds to the public calls: checks of type, and values that own themselves.
#include <utility>

#include "core/tally.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

TEST_CASE("Values of different groups or curves do not mix at run time", "[runtime]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const AnyElement p = curve.group(Group::g1).generator(), q = curve.group(Group::g2).generator();
    const AnyScalar s = curve.scalar(5);
    expected_refusal([&] { return combine(p, q); });
    expected_refusal([&] { return p == q; });
    expected_refusal([&] { return curve.pair(q, p); });
    expected_refusal([&] { return p.calls().multi_exp({p, q}, {s, s}, {}); });
    expected_refusal([&] { return q.calls().fixed_pow(p.calls().fixed_base(p), s); });
    expected_refusal([&] { return curve.group(Group::gt).calls().hash("message", "tag"); });

    for (const AnyCurve any : tested_curves()) {
      if (any == curve.any()) continue;
      const TestedCurve other(any);
      expected_refusal([&] { return s + other.scalar(5); });
      expected_refusal([&] { return pow(p, other.scalar(5)); });
      expected_refusal([&] { return other.pair(p, q); });
    }
  });
}

TEST_CASE("A run-time value takes the type and the value of what is assigned to it", "[runtime]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const AnyElement p = curve.group(Group::g1).generator(), g = curve.group(Group::gt).generator();
    AnyElement a = p, b = g;
    std::swap(a, b);
    CHECK((a == g && b == p));
    b = a;
    a = combine(a, a);
    CHECK(b == g);
    CHECK(a == pow(g, curve.scalar(2)));
  });
}

TEST_CASE("A copy of a generator uses its table, until it is changed", "[runtime]") {
  for_each_plain_group([](const TestedGroup& group) {
    const AnyScalar s = group.curve().scalar(7);
    const auto call_for = [&](const AnyElement& base) {
      const detail::Tally tally;
      static_cast<void>(pow(base, s));
      REQUIRE(tally.counts().size() == 1);
      return tally.counts().begin()->first.second.call;
    };
    const Elements copies(2, group.calls().generator());
    CHECK(call_for(copies[1]) == detail::Call::fixed_power);
    CHECK(call_for(detail::AnyElements(copies)[0]) == detail::Call::fixed_power);

    // The same value from a computation or from bytes could be a secret, so it has no such mark.
    CHECK(call_for(pow(copies[0], group.curve().scalar(1))) == detail::Call::power);
    CHECK(call_for(group.calls().decode(copies[0].encode())) == detail::Call::power);
    CHECK(call_for(inverse(copies[0])) == detail::Call::power);
  });
}

}  // namespace
}  // namespace pairex::test
