// Prices a protocol for a given placement of its points in G1 and G2.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "planner/notation/protocol.hpp"
#include "planner/prices/prices.hpp"
#include "planner/search/advice.hpp"
#include "planner/search/search.hpp"

namespace pairex::detail::inline planner {

/// The cost of a task in one group. Times are in nanoseconds for one run, and include its share of
/// each precomputation.
struct TaskPrice {
  const Task* task;
  /// GT stands for scalars and bytes too.
  Group group = Group::gt;
  double time = 0;
  double bytes = 0;
};

/// A price with its advice.
struct TaskCost : TaskPrice {
  std::vector<PlannedCall> calls{};
  std::vector<Amount> amounts{};
  /// For a `compute` task, its formula, the next cheapest, and what the first needs precomputed.
  std::string formula{};
  std::string next_formula{};
  double next_time = 0;
  std::vector<std::string> precomputed{};
};

/// If the curve has no domain for some transform of the protocol, says so.
[[nodiscard]] std::optional<std::string> why_unfit(const Protocol& protocol, AnyCurve curve);

[[nodiscard]] std::shared_ptr<StepSearcher> searcher_for(const Protocol& protocol);

struct Costing {
  const Protocol* protocol;
  AnyCurve curve;
  const Prices* prices;
  /// The searcher caches results that are valid only for these prices.
  std::shared_ptr<StepSearcher> searcher = searcher_for(*protocol);

  /// Prices every task by its cheapest formula. One on a copied point has a cost for each group.
  [[nodiscard]] std::vector<TaskPrice> all(const Placement& placement) const;
  /// Visits the same costs with their advice, which for a long protocol is too much to hold at
  /// once.
  void advise(const Placement& placement, FunctionRef<void, const TaskCost*> visit) const;

  /// For each part of `GroupRules`, prices the terms that involve it as if the others were absent.
  [[nodiscard]] std::vector<std::vector<TaskPrice>> by_part(const Placement& placement) const;
};

}  // namespace pairex::detail::inline planner
