// Puts each point of a protocol in G1 or G2, or in both where a symmetric scheme needs that.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "planner/search/costing.hpp"

namespace pairex::detail::inline planner {

/// What the planner minimises. The default is the total time of all runs.
struct Aim {
  bool is_size = false;
  /// If set, only the time of this algorithm counts.
  std::optional<std::size_t> algorithm{};

  /// Reads "time", "size" or "time:NAME". Throws `Error`, with the choices, for anything else.
  [[nodiscard]] static Aim named(std::string_view name, const Protocol& protocol);
};

/// The quantity that is minimised, followed by the total time, which breaks ties.
using Score = std::pair<double, double>;

struct Plan {
  struct Total {
    double time = 0;
    double bytes = 0;
  };

  Placement placement;
  /// The totals for one run of each algorithm. `overall` covers all runs of all algorithms.
  std::vector<Total> algorithms;
  Total overall;
  Score score;
  /// Set if the search ran out of budget, so that a cheaper plan may exist. The prices are still
  /// exact for the plan that was found.
  bool is_cut_short = false;
};

struct Plans {
  Plan best;
  /// The best plan found that puts some point elsewhere. Empty if no point is free to move.
  std::optional<Plan> runner_up;
};

[[nodiscard]] Plan best_plan(const Costing& costing, const Aim& aim);
[[nodiscard]] Plans best_plans(const Costing& costing, const Aim& aim);

/// The group of `point` in the fastest plan for a description, under the current profile and back
/// end.
[[nodiscard]] Group planned_group(std::string_view description, std::string_view point,
                                  AnyCurve curve);

}  // namespace pairex::detail::inline planner
