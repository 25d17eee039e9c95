// Each call wipes the stack that it has used.
#include "tests/support/stack.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string_view>

#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

void overwrite(const TypeView& type, Value& target, Value source) {
  std::ranges::copy(type.memory(source), type.memory(target).begin());
}

TEST_CASE("A secret that is left on the stack is noticed", "[stack]") {
  std::uint8_t secret = 0;
  const auto careless = [&] {
    std::array<volatile std::uint8_t, 100> copies{};
    for (auto& copy : copies) copy = secret;
  };
  CHECK(traces_on_stack([&](std::size_t run) { secret = static_cast<std::uint8_t>(run); },
                        careless) >= 100);
}

void check_curve(const TestedCurve& curve) {
  const ScalarView& scalars = curve.view().scalars;
  const std::array secrets{scalars.from_wide_bytes(Bytes(99, 3)),
                           scalars.from_wide_bytes(Bytes(99, 7))};
  const auto& groups = curve.view().groups;
  Value s = secrets[0];
  std::vector<Value> elements;
  for (const GroupView& group : groups) elements.push_back(group.generator());
  const auto choose = [&](std::size_t run) {
    overwrite(scalars, s, secrets.at(run));
    for (std::size_t i = 0; i < groups.size(); ++i) {
      overwrite(groups[i], elements[i], applied(groups[i].raise, groups[i].generator(), s));
    }
  };
  const auto check = [&](std::string_view what, const std::function<void()>& call) {
    CAPTURE(what);
    CHECK(traces_on_stack(choose, call) == 0);
  };

  check("multiply", [&] { scalars.multiply(s, s); });
  check("invert", [&] { scalars.assign_inverse(s, s); });
  check("pair", [&] { curve.view().pair(elements[2], elements[0], elements[1]); });
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const GroupView& group = groups[i];
    Value& a = elements[i];
    CAPTURE(group.name);
    check("power", [&] { group.raise(a, s); });
    check("combine", [&] { group.combine(a, a); });
    check("opposite", [&] { group.assign_opposite(a, a); });
    check("equal", [&] { group.equal(a, a); });
    check("encode and decode", [&] { group.round_trip(a); });
  }
}

void check_protocol_calls(const TestedCurve& curve) {
  const CurveView& view = curve.view();
  Bytes message(40);
  Values scalars(16, view.scalars.neutral());
  std::array<Values, 3> lists;
  std::array<std::vector<Bytes>, 3> encodings;
  for (std::size_t i = 0; i < 3; ++i) lists[i].assign(16, view.groups[i].neutral());
  const auto choose = [&](std::size_t run) {
    std::ranges::fill(message, run + 1);
    for (Value& s : scalars) overwrite(view.scalars, s, view.scalars.from_wide_bytes(message));
    for (std::size_t i = 0; i < 3; ++i) {
      const GroupView& group = view.groups[i];
      const Value power = applied(group.raise, group.generator(), scalars[0]);
      for (Value& a : lists[i]) overwrite(group, a, power);
      encodings[i].assign(6, group.encode(power));
    }
  };
  const auto check = [&](std::string_view what, const std::function<void()>& call) {
    CAPTURE(what);
    CHECK(traces_on_stack(choose, call) == 0);
  };

  const Bytes tag{'t'};
  check("from an integer",
        [&] { view.scalars.from_signed(1 - std::int64_t{2} * (message[0] - 1)); });
  check("hash to a scalar", [&] { view.scalars.hash(message, tag); });
  check("batch_inverse", [&] { view.scalars.batch_inverse(scalars); });
  check("batch_pair", [&] { view.batch_pair(lists[0], lists[1], 1); });
  check("prepared",
        [&] { view.by_miller_values(lists[0], lists[1][0], view.prepare(lists[1][0])); });
  for (std::size_t i = 0; i < 3; ++i) {
    const GroupView& group = view.groups[i];
    CAPTURE(group.name);
    check("fixed base",
          [&] { group.fixed_power(lists[i][1], group.fixed_base(lists[i][0]), scalars[0]); });
    check("generator", [&] { group.generator_power(lists[i][1], scalars[0]); });
    check("multi_exp", [&] { group.multi_exp(lists[i], scalars, 1); });
    check("batch_pow", [&] { group.batch_pow(lists[i], scalars, 1); });
    check("batch_encode", [&] { group.batch_encode(lists[i], 1); });
    check("batch_decode", [&] { group.batch_decode(encodings[i], 1); });
    if (group.group == Group::gt) continue;
    check("hash", [&] { group.hash(message, tag); });
    check("map", [&] {
      Bytes u(group.coefficients(group.generator()).size() / 2);
      std::memcpy(&u[u.size() - 24], message.data(), 24);
      group.map(u);
    });
    check("batch_hash", [&] { group.batch_hash(encodings[i], tag, 1); });
  }
}

TEST_CASE("The calls for protocols leave no trace either", "[stack]") {
  for_each_tested_curve(
      [](const TestedCurve& curve) { on_each_backend([&] { check_protocol_calls(curve); }); });
}

TEST_CASE("Calls leave no trace of their operands on the stack", "[stack]") {
  for_each_tested_curve(
      [](const TestedCurve& curve) { on_each_backend([&] { check_curve(curve); }); });
}

}  // namespace
}  // namespace pairex::test
