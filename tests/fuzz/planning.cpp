// The planner's two inputs. Whatever it accepts, it must be able to plan with.
#include <cmath>

#include "planner/notation/notation.hpp"
#include "planner/report.hpp"
#include "tests/fuzz/targets.hpp"

namespace pairex::fuzz {
namespace {

void check_plan(const detail::Protocol& protocol, const Profile& profile) {
  const detail::Costing costing{&protocol, {}, &detail::prices_for(profile, {}, Backend::adx)};
  const detail::Plans plans = best_plans(costing, {});
  const double time = plans.best.overall.time;
  require(std::isfinite(time) && time >= 0, "a plan takes a time");
  require(!plans.runner_up || time <= plans.runner_up->overall.time, "the runner-up is no faster");
  for (std::size_t i = 0; i < protocol.definitions.size(); ++i) {
    require((plans.best.placement.groups[i] != 0) ==
                (protocol.definitions[i].type == detail::ValueType::point),
            "just the points have groups");
  }
  const PlanReport report = report_on(costing, plans.best);
  for (const PlanReport::Algorithm& algorithm : report.algorithms) {
    PlanReport::Microseconds sum{};
    for (const PlanReport::Step& step : algorithm.steps) sum += step.time;
    require(
        plans.best.is_cut_short || std::abs((sum - algorithm.time).count()) <= 1e-6 * sum.count(),
        "the steps add up");
  }
}

}  // namespace

void profiles(std::string_view input) {
  const auto profile = attempt([&] { return Profile::from_text(input); });
  if (!profile) return;
  require(Profile::from_text(profile->to_text()).to_text() == profile->to_text(),
          "a profile reads back");
  static const auto protocol = detail::read_protocol(test::source_file("examples/kzg.plan"));
  check_plan(protocol, *profile);
}

void notation(std::string_view input) {
  if (const auto protocol = attempt([&] { return detail::read_protocol(input); }))
    check_plan(*protocol, Profile::built_in());
}

}  // namespace pairex::fuzz
