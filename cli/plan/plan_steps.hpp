// What pairex plan adds for --steps.
#pragma once

#include "cli/plan/plan_report.hpp"

namespace pairex::cli {

/// Prints each step with its time, its library calls and its next cheapest formula.
void print_steps(Page& page, const PlanReport& report);

/// Says what the second-best placement moves, and where it loses.
[[nodiscard]] std::string runner_up_text(const detail::Costing& costing, const detail::Plans& plans,
                                         const detail::Aim& aim);

}  // namespace pairex::cli
