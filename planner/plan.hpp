// Plans a protocol from its description, as `pairex plan` does.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "../backends/backend.hpp"
#include "../runtime/any_curve.hpp"
#include "prices/profile.hpp"

namespace pairex {

struct PlanRequest {
  AnyCurve curve{};
  /// "time", "size", or "time:NAME" for the time of one algorithm.
  std::string aim = "time";
  /// Values that replace those of the description's `size` lines.
  std::map<std::string, std::uint64_t, std::less<>> sizes{};
  /// The back end whose prices count. It need not be able to run on this machine.
  Backend backend = current_backend();
  Profile profile = current_profile();
};

/// The cheapest way that was found to run a protocol. Times are for one core, and include each
/// run's share of what is precomputed.
struct PlanReport {
  using Microseconds = std::chrono::duration<double, std::micro>;

  struct Step {
    /// Its line in the description, or 0 for the arithmetic on scalars of the whole algorithm.
    std::size_t line;
    /// Such as "U = r*table(P)".
    std::string text;
    Microseconds time;
    /// The library calls that the time assumes, such as "batch_pow of 30 in G1".
    std::vector<std::string> calls{};
    /// The next cheapest formula, if there is a slower one.
    std::string alternative{};
    Microseconds alternative_time{};
  };

  /// The time and the bytes are those of one run.
  struct Algorithm {
    std::string name;
    double runs;
    Microseconds time;
    double bytes;
    /// Such as "6 pairings + 3n G1 exponentiations", and "3n G1 + 1 GT". Either may be empty.
    std::string operations{}, sent{};
    std::vector<Step> steps{};
    /// What the steps expect to exist, such as "table(P)".
    std::vector<std::string> precomputed{};
  };

  /// The named points in each group. Those of `copied` are in both lists.
  std::vector<std::string> g1{}, g2{}, copied{};
  std::vector<Algorithm> algorithms{};
  /// For all runs of all algorithms.
  Microseconds time{};
  double bytes = 0;
  /// The part of those that goes to keeping the copied points in G2 as well as in G1.
  Microseconds time_of_copies{};
  double bytes_of_copies = 0;
  /// The curve and back end whose prices were taken, as in `Recorder::Entry`.
  std::string prices_curve{};
  Backend prices_backend{};
  /// Set if the search stopped early, so that a cheaper plan may exist.
  bool is_cut_short = false;
};

/// Throws `Error` for a mistake in the description, with its line, column and cause; for an unknown
/// aim or size; and if the curve has no domain for one of its transforms.
[[nodiscard]] PlanReport plan(std::string_view description, const PlanRequest& request = {});

}  // namespace pairex
