// Schemes that are written for a symmetric pairing.
#include "planner/notation/notation.hpp"
#include "planner/search/planner.hpp"
#include "tests/support/plans.hpp"

namespace pairex::test {
namespace {

TEST_CASE("Only the points that must be in both groups are copied, and they are paid for",
          "[planner]") {
  // A meets itself, so it and its source are copied. B meets only g, and stays in G1.
  const PlanReport report = made_up_plan(
      "generator g\nalgorithm a runs 5\nscalar x, y\nA = g^x\nB = g^y\nsend A, B\n"
      "algorithm b\ncheck e(A, A) == e(B, g)");
  CHECK(report.copied == Names{"g", "A"});
  CHECK(report.g1 == Names{"g", "A", "B"});
  CHECK(report.algorithms[0].sent == "2 G1 + 1 G2");
  CHECK(rounded(report.algorithms[0].time) == 2 + 6 + 2);
  CHECK(rounded(report.time_of_copies) == 5 * 6);
  CHECK(report.bytes_of_copies == 5 * bytes_in(Group::g2));
}

TEST_CASE("An algorithm decodes only the copies that it reads", "[planner]") {
  const PlanReport report = made_up_plan(
      "element A\nalgorithm a\nT = e(A, A)\nsend A\nalgorithm b\nscalar s\nB = A^s",
      {{"g1_decode", 1}, {"g1_decode_each", 1}, {"g2_decode", 100}, {"g2_decode_each", 100}});
  CHECK(rounded(report.algorithms[1].time) == 1 + 10);
}

TEST_CASE("A hash that would have to be copied is refused, with the cycle", "[planner]") {
  const std::string message =
      refusal([] { return plan("algorithm a\nscalar s\nH = hash(id)\nd = H^s\nT = e(d, H)"); });
  CHECK(message ==
        "line 5, column 5: 'H' would have to be in both G1 and G2, but a hash cannot be copied. "
        "The cycle: 'd' is made from 'H' (line 4); 'd' is paired with 'H' (line 5)");
}

/// Points that are made from the generator and from earlier points, some with a hash, and pairings
/// between them. It has e(g, g), so it needs a symmetric pairing.
std::string random_symmetric_scheme(std::mt19937& engine) {
  const auto below = [&](std::size_t bound) { return std::to_string(engine() % bound); };
  constexpr std::size_t points = 5;
  std::string text = "generator X0\n";
  for (std::size_t i = 1; i < points; ++i) {
    const std::string name = "X" + std::to_string(i);
    text += "algorithm make" + name + " runs 1" + below(100) + "\nscalar s\n" + name + " = s*X" +
            below(i);
    if (engine() % 3 == 0) text += " + X" + below(i);
    if (engine() % 8 == 0) text += " + hash(" + name + "_)";
    text += engine() % 2 == 0 ? "\nsend " + name + "\n" : "\n";
  }
  text += "algorithm verify runs 1" + below(10) + "\nscalar t\nT = e(X0, X0)\n";
  for (const char* part : {"check e(X", ", X", ")^t * e(X", ", X", ") == e(X", ", X"})
    text += part + below(points);
  return text + ")\n";
}

/// Whether every value is in some group, has its sources there, and can be paired as `placement`
/// says.
bool is_valid(const detail::Protocol& protocol, const detail::Placement& placement) {
  for (const detail::Task& task : protocol.tasks) {
    if (task.kind == detail::Task::Kind::hash && placement.is_copied(task.subject)) return false;
    for (const detail::Monomial& each : task.monomials) {
      const std::size_t base = each.base.definition;
      if (!each.partner) {
        if ((placement.groups[task.subject] & ~placement.groups[base]) != 0) return false;
        continue;
      }
      const auto [first, second] = std::minmax(base, each.partner->definition);
      const Group group = placement.first_groups[each.pairing];
      if (!placement.has(first, group) || !placement.has(second, detail::opposite(group)))
        return false;
    }
  }
  return true;
}

/// Tries G1, G2 and both for every point, and both ways round for every pairing. It returns the
/// least time and the least bytes, which are infinite if nothing is valid.
std::pair<double, double> least_of_all_placements(const detail::Costing& costing) {
  const detail::Protocol& protocol = *costing.protocol;
  std::vector<std::size_t> points;
  std::size_t count = std::size_t{1} << protocol.groups.pairings.size();
  for (std::size_t i = 0; i < protocol.definitions.size(); ++i) {
    if (protocol.definitions[i].type != detail::ValueType::point) continue;
    points.push_back(i);
    count *= 3;
  }
  std::pair least(detail::endless, detail::endless);
  detail::Placement placement{std::vector<std::uint8_t>(protocol.definitions.size()),
                              std::vector<Group>(protocol.groups.pairings.size())};
  for (std::size_t number = 0; number < count; ++number) {
    std::size_t rest = number;
    for (const std::size_t point : points)
      placement.groups[point] = static_cast<std::uint8_t>(1 + std::exchange(rest, rest / 3) % 3);
    for (Group& group : placement.first_groups)
      group = static_cast<Group>(std::exchange(rest, rest / 2) % 2);
    if (!is_valid(protocol, placement)) continue;
    double time = 0, bytes = 0;
    for (const detail::TaskPrice& price : costing.all(placement)) {
      time += protocol.algorithms[price.task->algorithm].runs * price.time;
      bytes += protocol.algorithms[price.task->algorithm].runs * price.bytes;
    }
    least = {std::min(least.first, time), std::min(least.second, bytes)};
  }
  return least;
}

TEST_CASE("On small symmetric schemes the search equals an exhaustive one", "[planner]") {
  const Profile profile = Profile::built_in();
  std::mt19937 engine(17);
  int planned = 0;
  for (int i = 0; i < 60; ++i) {
    const std::string text = random_symmetric_scheme(engine);
    CAPTURE(text);
    const std::string why = refusal([&] { return detail::read_protocol(text); });
    if (!why.empty()) {
      CHECK(why.find("a hash cannot be copied") != std::string::npos);
      continue;
    }
    const detail::Protocol protocol = detail::read_protocol(text);
    const detail::Costing costing{&protocol, {}, &detail::prices_for(profile, {}, Backend::adx)};
    const auto [time, bytes] = least_of_all_placements(costing);
    const detail::Plan fastest = best_plan(costing, {});
    CHECK(is_valid(protocol, fastest.placement));
    CHECK_FALSE(fastest.is_cut_short);
    CHECK(std::abs(fastest.overall.time / time - 1) < 1e-9);
    CHECK(best_plan(costing, {.is_size = true}).overall.bytes == bytes);
    ++planned;
  }
  CHECK(planned >= 40);
}

TEST_CASE("A large symmetric scheme gets a local search, and says so", "[planner]") {
  std::string text = "generator g\nalgorithm a\nscalar s\nT = e(g, g)\n";
  for (int i = 0; i < 30; ++i) {
    // The point that is made often belongs in G1, whether it comes first or second.
    const std::string often = i % 2 == 0 ? "A#" : "B#";
    text +=
        replaced("A# = g^s\nB# = g^s\nC#[9] = s*hash(m#) + " + often + "\ncheck e(A#, B#) == T\n",
                 "#", std::to_string(i));
  }
  const PlanReport report = made_up_plan(text);
  CHECK(report.is_cut_short);
  CHECK(report.copied == Names{"g"});
  for (const char* name : {"A0", "B1", "A28", "B29"})
    CHECK(std::ranges::count(report.g1, name) == 1);
}

}  // namespace
}  // namespace pairex::test
