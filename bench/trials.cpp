#include "bench/trials.hpp"

#include <algorithm>

#include "bench/survey.hpp"
#include "bench/workload.hpp"
#include "planner/search/search.hpp"

namespace pairex::bench {
namespace {

using detail::Evaluation;
using detail::Formula;

/// For a finite number of uses, each timed run starts with empty caches and evaluates the step that
/// many times. For endless uses, the caches are filled before timing starts.
Workload workload_of(const Evaluation& evaluation, const Formula& formula, double uses) {
  bool precomputes = false;
  for_each_charge(evaluation.step(), formula, [&](const detail::Charge& charge) {
    precomputes = precomputes || (charge.subject != nullptr && charge.uses != 1);
  });
  if (!precomputes || uses == detail::endless) {
    const Evaluation warm = evaluation.expecting(uses);
    if (precomputes) do_not_optimize(warm.by(formula));
    return {1, [warm, formula](std::size_t) { do_not_optimize(warm.by(formula)); }};
  }
  const auto count = static_cast<std::size_t>(uses);
  return {1,
          [=](std::size_t) {
            const Evaluation cold = evaluation.expecting(uses);
            for (std::size_t i = 0; i < count; ++i) do_not_optimize(cold.by(formula));
          },
          count};
}

std::optional<Group> power_in(const detail::Step& step, const Formula& formula) {
  std::optional<Group> group;
  for_each_charge(step, formula, [&](const detail::Charge& charge) {
    using enum detail::Call;
    if (charge.work.call >= power && charge.work.call <= multi_exp_vartime)
      group = charge.work.group;
  });
  return group;
}

struct Entry {
  const ProtocolStep* source;
  double uses;
  Evaluation evaluation;
  std::vector<Formula> formulas;
  std::size_t first_workload;
};

Trial trial_of(const Entry& entry, const detail::Prices& prices,
               std::span<const Nanoseconds> times) {
  const detail::Step& step = entry.evaluation.step();
  Trial trial{entry.source->algorithm, std::string(entry.evaluation.name()), entry.uses, {}};
  for (std::size_t i = 0; i < entry.formulas.size(); ++i) {
    trial.alternatives.push_back(
        {describe(step, entry.formulas[i]), power_in(step, entry.formulas[i]),
         Nanoseconds(price(step, entry.formulas[i], prices)), times[entry.first_workload + i]});
  }
  const std::string chosen = describe(step, cheapest(step, prices).first.formula);
  std::ranges::sort(trial.alternatives, {}, [&](const Alternative& each) {
    return std::pair(each.formula != chosen, each.predicted);
  });
  return trial;
}

}  // namespace

double Trial::regret() const {
  return alternatives[0].measured /
         std::ranges::min(alternatives, {}, &Alternative::measured).measured;
}

std::vector<Trial> run_trials(AnyCurve curve, std::span<const ProtocolStep> steps,
                              std::span<const double> uses, const Schedule& schedule,
                              const Progress& progress) {
  const Survey survey(curve);
  std::vector<Workload> workloads = survey.workloads();
  std::vector<Entry> entries;
  for (const ProtocolStep& step : steps) {
    for (const double count : uses) {
      const Evaluation evaluation = step.evaluation.expecting(count);
      if (count != uses[0] && evaluation.step() == entries.back().evaluation.step()) continue;
      entries.push_back(
          {&step, count, evaluation, all_formulas(evaluation.step()), workloads.size()});
      for (const Formula& formula : entries.back().formulas)
        workloads.push_back(workload_of(evaluation, formula, count));
    }
  }
  const std::vector<Nanoseconds> times = time_in_turn(workloads, schedule, progress);
  const detail::Prices prices = survey.prices(times);
  std::vector<Trial> trials;
  trials.reserve(entries.size());
  for (const Entry& entry : entries) trials.push_back(trial_of(entry, prices, times));
  return trials;
}

}  // namespace pairex::bench
