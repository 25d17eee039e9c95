// Each call wipes the stack that it has used.
#include "tests/support/stack.hpp"

#include <algorithm>
#include <array>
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

TEST_CASE("Calls leave no trace of their operands on the stack", "[stack]") {
  for_each_tested_curve(
      [](const TestedCurve& curve) { on_each_backend([&] { check_curve(curve); }); });
}

}  // namespace
}  // namespace pairex::test
