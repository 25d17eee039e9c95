// Components meet only in products of pairings, where they share a final exponentiation whichever
// way each lies. So each is decided alone, and the time grows with their number, not exponentially.
#include "cost/planner.hpp"

#include <algorithm>

#include "cost/notation.hpp"

namespace pairex::detail {
namespace {

Plan summed(const Protocol& protocol, const Aim& aim, Mirrored mirrored,
            std::vector<TaskCost> tasks) {
  Plan plan{std::move(mirrored), std::move(tasks), {}, {}, {}};
  plan.algorithms.resize(protocol.algorithms.size());
  for (const TaskCost& cost : plan.tasks) {
    const auto add = [&](Plan::Total& total, double runs) {
      total.time += runs * cost.time;
      total.bytes += runs * static_cast<double>(cost.bytes);
    };
    add(plan.algorithms[cost.task->algorithm], 1);
    add(plan.overall, protocol.algorithms[cost.task->algorithm].runs);
  }
  const double time = aim.algorithm ? plan.algorithms[*aim.algorithm].time : plan.overall.time;
  plan.score = {aim.is_size ? plan.overall.bytes : time, plan.overall.time};
  return plan;
}

struct Decision {
  Mirrored mirrored;
  /// The component that loses least by being mirrored.
  std::optional<std::size_t> closest;
};

Decision decide(const Costing& costing, const Aim& aim) {
  const Protocol& protocol = *costing.protocol;
  Decision decision{Mirrored(protocol.sides.size()), {}};
  Mirrored all(protocol.sides.size(), true);
  all[Sides::g1] = false;
  const auto straight = costing.by_component(decision.mirrored), turned = costing.by_component(all);
  Score least{};
  for (std::size_t i = 0; i < straight.size(); ++i) {
    if (straight[i].empty()) continue;
    const auto [low, high] =
        std::minmax({std::pair(summed(protocol, aim, {}, straight[i]).score, false),
                     std::pair(summed(protocol, aim, {}, turned[i]).score, true)});
    decision.mirrored[i] = low.second;
    const Score loss{high.first.first - low.first.first, high.first.second - low.first.second};
    if (!decision.closest || loss < least) {
      decision.closest = i;
      least = loss;
    }
  }
  return decision;
}

Plan costed(const Costing& costing, const Aim& aim, const Mirrored& mirrored, bool in_words) {
  return summed(*costing.protocol, aim, mirrored, costing.all(mirrored, in_words));
}

Plans two_best(const Costing& costing, const Aim& aim, bool in_words) {
  Decision decision = decide(costing, aim);
  Plan best = costed(costing, aim, decision.mirrored, in_words);
  if (!decision.closest) return {std::move(best), {}};
  decision.mirrored[*decision.closest].flip();
  Plan other = costed(costing, aim, decision.mirrored, in_words);
  if (other.score < best.score) std::swap(best, other);
  return {std::move(best), std::move(other)};
}

}  // namespace

Plans plan_in_full(const Costing& costing, const Aim& aim) { return two_best(costing, aim, true); }

Plan best_plan(const Costing& costing, const Aim& aim) {
  return two_best(costing, aim, false).best;
}

Group planned_group(std::string_view description, std::string_view point, AnyCurve curve) {
  const Protocol protocol = read_protocol(description);
  const Profile profile = current_profile();
  const Plan plan =
      best_plan({&protocol, curve, &prices_for(profile, curve, current_backend())}, {});
  return group_of(protocol, plan.mirrored,
                  *std::ranges::find(protocol.definitions, point, &Definition::name));
}

}  // namespace pairex::detail
