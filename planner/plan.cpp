#include "planner/plan.hpp"

#include "core/error.hpp"
#include "planner/notation/notation.hpp"
#include "planner/report.hpp"

namespace pairex {

PlanReport plan(std::string_view description, const PlanRequest& request) {
  const detail::Protocol protocol = detail::read_protocol(description, request.sizes);
  const detail::Aim aim = detail::Aim::named(request.aim, protocol);
  if (const auto why = detail::why_unfit(protocol, request.curve)) throw Error(*why);
  const detail::Costing costing{
      &protocol, request.curve,
      &detail::prices_for(request.profile, request.curve, request.backend)};
  return report_on(costing, best_plan(costing, aim));
}

}  // namespace pairex
