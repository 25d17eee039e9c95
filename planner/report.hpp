// Puts a plan into words.
#pragma once

#include <string>
#include <vector>

#include "planner/plan.hpp"
#include "planner/search/planner.hpp"

namespace pairex::detail::inline planner {

/// The names of the points that `placement` puts in `group`, except those that `other` puts there
/// too.
[[nodiscard]] std::vector<std::string> names_in(Group group, const Protocol& protocol,
                                                const Placement& placement,
                                                const Placement* other = nullptr);

/// The cost must come with its advice.
[[nodiscard]] std::string describe_task(const Protocol& protocol, const Placement& placement,
                                        const TaskCost& cost);

/// The plan must be one that this costing gave.
[[nodiscard]] PlanReport report_on(const Costing& costing, const Plan& plan);

}  // namespace pairex::detail::inline planner
