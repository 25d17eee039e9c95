// The stopwatches here are scripted: no test depends on real time.
#include "bench/timing.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "tests/catch.hpp"

namespace pairex::bench {
namespace {

void ignore(double /*done*/) {}

Nanoseconds always_ten(const Workload& workload, std::size_t input) {
  workload.call(input);
  return Nanoseconds(10);
}

/// The calls made, when each takes 10 ns: `ab` are the inputs of one workload and `X` of another.
std::string calls_under(const Schedule& schedule, const Progress& progress = ignore) {
  std::string calls;
  const std::array workloads{Workload{2, [&](std::size_t input) { calls += "ab"[input]; }},
                             Workload{1, [&](std::size_t /*input*/) { calls += 'X'; }}};
  CHECK(time_in_turn(workloads, schedule, progress, always_ten).size() == 2);
  return calls;
}

TEST_CASE("A time is the mean over the inputs of their minima", "[bench]") {
  const std::array<double, 6> script{100, 900, 500, 300, 700, 800};
  std::size_t next = 0;
  const std::array workloads{Workload{2, nullptr}};
  const auto times =
      time_in_turn(workloads, {.rounds = 3, .turn = Nanoseconds(1)}, ignore,
                   [&](const Workload&, std::size_t) { return Nanoseconds(script.at(next++)); });
  CHECK(times.at(0).count() == (100.0 + 300.0) / 2);
}

TEST_CASE("The median and the spread are those of all calls, for each item", "[bench]") {
  const std::array<double, 8> script{800, 100, 300, 200, 99999, 400, 600, 500};
  std::size_t next = 0;
  const std::array workloads{Workload{1, nullptr, 10}};
  const Timing timing =
      timings_in_turn(workloads, {.rounds = 8, .turn = Nanoseconds(1)}, ignore,
                      [&](const Workload&, std::size_t) { return Nanoseconds(script.at(next++)); })
          .at(0);
  CHECK(timing.least.count() == 10);
  CHECK(timing.median.count() == 40);
  CHECK(timing.spread.count() == 60 - 20);
}

TEST_CASE("Workloads take turns, and repeat their inputs to fill one", "[bench]") {
  CHECK(calls_under({.rounds = 3, .turn = Nanoseconds(1)}) == "abXabXabX");
  CHECK(calls_under({.rounds = 2, .turn = Nanoseconds(25)}) == "ababXXXababXXX");
}

TEST_CASE("The budget cuts whole rounds, but never the first", "[bench]") {
  CHECK(calls_under({.turn = Nanoseconds(1), .budget = Nanoseconds(89)}) == "abXabX");
  CHECK(calls_under({.turn = Nanoseconds(1), .budget = Nanoseconds(1)}) == "abX");
}

TEST_CASE("Progress rises to one", "[bench]") {
  const double budget = GENERATE(1.0, 90.0, 1e9);
  std::vector<double> reports;
  calls_under({.turn = Nanoseconds(1), .budget = Nanoseconds(budget)},
              [&](double done) { reports.push_back(done); });
  CHECK(std::ranges::is_sorted(reports));
  CHECK(reports.back() == 1);
}

TEST_CASE("The real stopwatch makes its call once", "[bench]") {
  std::vector<std::size_t> seen;
  time_call({4, [&](std::size_t input) { seen.push_back(input); }}, 3);
  CHECK(seen == std::vector<std::size_t>{3});
}

}  // namespace
}  // namespace pairex::bench
