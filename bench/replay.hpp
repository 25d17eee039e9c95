// Times the calls that a plan names for each algorithm, to compare with its predictions.
#pragma once

#include <span>
#include <vector>

#include "bench/timing.hpp"
#include "planner/search/planner.hpp"

namespace pairex::bench {

/// One algorithm of a plan, on random inputs.
class Replay {
 public:
  Replay(AnyCurve curve, std::vector<detail::PlannedCall> calls);

  /// The first makes all the calls of one run, in the plan's order. Each of the others is one
  /// precomputation.
  [[nodiscard]] const std::vector<Workload>& workloads() const { return workloads_; }
  /// The time of one run with its share of each precomputation, given that of each workload.
  [[nodiscard]] Nanoseconds measured(std::span<const Nanoseconds> times) const;
  [[nodiscard]] Nanoseconds predicted(const detail::Prices& prices) const;

 private:
  std::vector<detail::PlannedCall> calls_;
  std::vector<Workload> workloads_;
  std::vector<double> shares_;
};

/// The calls of each algorithm in the fastest plan.
[[nodiscard]] std::vector<std::vector<detail::PlannedCall>> planned_calls(
    const detail::Costing& costing);

struct Comparison {
  /// Positions in the list of protocols, and among the algorithms of that protocol.
  std::size_t protocol, algorithm;
  Nanoseconds predicted{}, measured{};
};

/// Plans with the current profile, and times each algorithm that makes a call. The predictions come
/// from prices that are measured in the same rounds. It skips a protocol that the curve has no
/// domain for, and throws `Error` if one round would take more than about ten seconds or a
/// gigabyte.
[[nodiscard]] std::vector<Comparison> compare_plans(AnyCurve curve,
                                                    std::span<const detail::Protocol> protocols,
                                                    const Schedule& schedule,
                                                    const Progress& progress);

}  // namespace pairex::bench
