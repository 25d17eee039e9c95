// A scheme that needs no copies has one switch for each of its parts. Different parts interact only
// in products of pairings, where they share one final exponentiation however each is placed. So
// each part can be decided alone, and the planning time is not exponential in their number.
//
// The switches of a symmetric part do interact, since a copy that one pairing needs is free to the
// next. All their settings are priced if they are few enough, and otherwise a local search runs.
#include "planner/search/planner.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "planner/notation/notation.hpp"

namespace pairex::detail::inline planner {
namespace {

Plan plan_with_totals(const Protocol& protocol, const Aim& aim, Placement placement,
                      const std::vector<TaskPrice>& tasks) {
  Plan plan{std::move(placement), {}, {}, {}};
  plan.algorithms.resize(protocol.algorithms.size());
  for (const TaskPrice& cost : tasks) {
    const auto add = [&](Plan::Total& total, double runs) {
      total.time += runs * cost.time;
      total.bytes += runs * cost.bytes;
    };
    add(plan.algorithms[cost.task->algorithm], 1);
    add(plan.overall, protocol.algorithms[cost.task->algorithm].runs);
  }
  const double time = aim.algorithm ? plan.algorithms[*aim.algorithm].time : plan.overall.time;
  plan.score = {aim.is_size ? plan.overall.bytes : time, plan.overall.time};
  return plan;
}

class PlacementSearch {
 public:
  PlacementSearch(const Costing& costing, const Aim& aim)
      : costing_(&costing), aim_(&aim), rules_(&costing.protocol->groups) {
    std::size_t work = 1 + rules_->points.size();
    for (const Task& task : costing.protocol->tasks) work += 1 + task.monomials.size();
    allowance_ = most_work / work;
  }

  Plans run() && {
    const auto& switches = rules_->switches;
    const bool is_symmetric = std::ranges::any_of(switches, &GroupRules::Switch::is_symmetric);
    const std::size_t free = switches.size() - 1;
    const bool is_small =
        free <= (is_symmetric ? most_work_bits : 3) && (std::size_t{1} << free) <= allowance_;
    const bool is_complete = is_small && try_all();
    if (!is_complete) decide_parts();
    if (!is_complete && is_symmetric) descend();
    // If the budget for steps ran out midway, the placements are compared again, so that every step
    // gets the same short search.
    if (is_out_of_budget() && !was_out_of_budget_) return PlacementSearch(*costing_, *aim_).run();
    Plans plans{std::move(found_[0].second), {}};
    if (found_.size() > 1) plans.runner_up = std::move(found_[1].second);
    plans.best.is_cut_short = is_out_of_budget() || (is_symmetric && !is_complete);
    return plans;
  }

 private:
  /// The placements that a search prices have at most 2^18 values, tasks and terms between them.
  static constexpr std::size_t most_work_bits = 18, most_work = std::size_t{1} << most_work_bits;

  [[nodiscard]] bool is_out_of_budget() const { return costing_->searcher->is_cut_short(); }

  /// Prices a setting, keeps it if it is one of the two best, and returns whether it is the best.
  bool consider(const Switches& setting) {
    ++tried_;
    Placement placement = rules_->place(setting);
    const std::vector<TaskPrice> costs = costing_->all(placement);
    Plan plan = plan_with_totals(*costing_->protocol, *aim_, std::move(placement), costs);
    const bool is_best = found_.empty() || plan.score < found_[0].second.score;
    const auto score = [](const auto& entry) { return entry.second.score; };
    const auto place = std::ranges::upper_bound(found_, plan.score, {}, score);
    found_.emplace(place, setting, std::move(plan));
    // A runner-up must move some point, and not only turn a pairing round.
    if (found_.size() > 1 && found_[1].second.placement.groups == found_[0].second.placement.groups)
      found_.erase(found_.begin() + 1);
    if (found_.size() > 2) found_.pop_back();
    return is_best;
  }

  /// Returns false if it had to stop early.
  bool try_all() {
    Switches setting(rules_->switches.size());
    for (std::size_t bits = 0; bits >> (setting.size() - 1) == 0; ++bits) {
      if (is_out_of_budget()) return false;
      for (std::size_t i = 1; i < setting.size(); ++i) setting[i] = (bits >> (i - 1) & 1) != 0;
      consider(setting);
    }
    return true;
  }

  /// The score of each part, with all switches set or with none.
  [[nodiscard]] std::vector<Score> part_scores(bool is_set) const {
    Switches setting(rules_->switches.size(), is_set);
    setting[0] = false;
    std::vector<Score> scores;
    for (const std::vector<TaskPrice>& tasks : costing_->by_part(rules_->place(setting)))
      scores.push_back(plan_with_totals(*costing_->protocol, *aim_, {}, tasks).score);
    return scores;
  }

  /// Sets all the switches of each part alike. The runner-up turns the part for which that costs
  /// least.
  void decide_parts() {
    const std::vector<Score> unset = part_scores(false), set = part_scores(true);
    const auto& switches = rules_->switches;
    Switches setting(switches.size());
    std::optional<std::pair<Score, std::size_t>> closest;
    for (std::size_t i = 1; i < switches.size(); ++i) {
      const std::size_t part = switches[i].part;
      setting[i] = set[part] < unset[part];
      const auto [low, high] = std::minmax(set[part], unset[part]);
      const std::pair loss(Score(high.first - low.first, high.second - low.second), part);
      if (!closest || loss < *closest) closest = loss;
    }
    consider(setting);
    if (!closest) return;
    for (std::size_t i = 1; i < switches.size(); ++i) {
      if (switches[i].part == closest->second) setting[i].flip();
    }
    consider(setting);
  }

  /// Turns one switch of a symmetric part at a time, while the score falls.
  void descend() {
    for (bool has_moved = true; std::exchange(has_moved, false);) {
      for (std::size_t i = 1; i < rules_->switches.size(); ++i) {
        if (tried_ >= allowance_ || is_out_of_budget()) return;
        if (!rules_->switches[i].is_symmetric) continue;
        Switches setting = found_[0].first;
        setting[i].flip();
        has_moved = consider(setting) || has_moved;
      }
    }
  }

  const Costing* costing_;
  const Aim* aim_;
  const GroupRules* rules_;
  bool was_out_of_budget_ = is_out_of_budget();
  /// How many placements may be priced, and how many have been.
  std::size_t allowance_, tried_ = 0;
  /// The best plan so far, and the runner-up.
  std::vector<std::pair<Switches, Plan>> found_;
};

}  // namespace

Aim Aim::named(std::string_view name, const Protocol& protocol) {
  if (name == "time" || name == "size") return {.is_size = name == "size"};
  std::string choices = "time, size";
  for (std::size_t i = 0; i < protocol.algorithms.size(); ++i) {
    if (name == "time:" + protocol.algorithms[i].name) return {.algorithm = i};
    choices += ", time:" + protocol.algorithms[i].name;
  }
  throw Error("the aim is one of " + choices);
}

Plans best_plans(const Costing& costing, const Aim& aim) {
  return PlacementSearch(costing, aim).run();
}

Plan best_plan(const Costing& costing, const Aim& aim) { return best_plans(costing, aim).best; }

Group planned_group(std::string_view description, std::string_view point, AnyCurve curve) {
  const Protocol protocol = read_protocol(description);
  const Profile profile = current_profile();
  const Plan plan =
      best_plan({&protocol, curve, &prices_for(profile, curve, current_backend())}, {});
  const auto& all = protocol.definitions;
  const auto number = std::ranges::find(all, point, &Definition::name) - all.begin();
  return plan.placement.has(static_cast<std::size_t>(number), Group::g1) ? Group::g1 : Group::g2;
}

}  // namespace pairex::detail::inline planner
