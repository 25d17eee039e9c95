// Lays out plans.
#pragma once

#include <iosfwd>
#include <span>

#include "cli/table.hpp"
#include "cost/planner.hpp"

namespace pairex::cli {

struct RankedPlan {
  AnyCurve curve;
  detail::Plan plan;
};

/// The groups, each algorithm step by step, and the runner-up.
void print_plans(std::ostream& out, const detail::Protocol& protocol, const detail::Plans& plans,
                 const detail::Aim& aim);

/// A row per curve, for people.
[[nodiscard]] Table ranking_table(const detail::Protocol& protocol,
                                  std::span<const RankedPlan> ranking, const detail::Aim& aim);
/// A row per curve and algorithm, for programs.
[[nodiscard]] Table plan_records(const detail::Protocol& protocol,
                                 std::span<const RankedPlan> ranking);

}  // namespace pairex::cli
