#include "cli/plan/plan_steps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pairex::cli {
namespace {

std::string steps_text(const PlanReport::Algorithm& algorithm) {
  std::string text = "Steps of " + algorithm.name + ":\n";
  if (!algorithm.precomputed.empty())
    text += fmt::format("{:16}precompute {}\n", "", listed(algorithm.precomputed));
  for (const PlanReport::Step& step : algorithm.steps) {
    if (step.text.starts_with("send ") && step.text.find('=') == std::string::npos) continue;
    text += fmt::format("{:>11.1f} us  {}\n", step.time.count(), step.text);
    if (!step.calls.empty()) text += fmt::format("{:18}by {}\n", "", listed(step.calls));
    if (!step.alternative.empty())
      text += fmt::format("{:18}not {} ({:.1f} us)\n", "", step.alternative,
                          step.alternative_time.count());
  }
  return text;
}

Table steps_table(const PlanReport& report) {
  Table table{.columns = {{.heading = "algorithm", .align = Align::left},
                          {.heading = "us"},
                          {.heading = "step", .align = Align::left},
                          {.heading = "calls", .align = Align::left},
                          {.heading = "next cheapest", .align = Align::left}}};
  for (const PlanReport::Algorithm& algorithm : report.algorithms) {
    for (const PlanReport::Step& step : algorithm.steps) {
      if (step.calls.empty()) continue;
      table.rows.push_back(
          {algorithm.name, fmt::format("{:.1f}", step.time.count()), step.text, listed(step.calls),
           step.alternative.empty()
               ? ""
               : fmt::format("{} ({:.1f} us)", step.alternative, step.alternative_time.count())});
    }
  }
  return table;
}

/// Describes the task on which the runner-up loses most, in the quantity that the aim minimises.
std::string worst_loss(const detail::Costing& costing, const detail::Plan& best,
                       const detail::Plan& other, const detail::Aim& aim) {
  if (other.score.first <= best.score.first * 1.0001 &&
      other.score.second <= best.score.second * 1.0001)
    return "It is as good.";
  const detail::Protocol& protocol = *costing.protocol;
  const bool by_size = aim.is_size && other.overall.bytes != best.overall.bytes;
  const auto amounts = [&](const detail::Plan& plan) {
    std::vector<double> of_task(protocol.tasks.size());
    for (const detail::TaskPrice& price : costing.all(plan.placement))
      of_task[static_cast<std::size_t>(price.task - protocol.tasks.data())] +=
          by_size ? price.bytes : price.time;
    return of_task;
  };
  const std::vector<double> ours = amounts(best), theirs = amounts(other);
  const auto loss = [&](std::size_t i) {
    const std::size_t algorithm = protocol.tasks[i].algorithm;
    const bool counts =
        aim.algorithm.value_or(algorithm) == algorithm || other.score.first == best.score.first;
    return counts ? protocol.algorithms[algorithm].runs * (theirs[i] - ours[i]) : 0;
  };
  std::size_t worst = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) worst = loss(i) > loss(worst) ? i : worst;
  const detail::Task& task = protocol.tasks[worst];
  std::vector<std::string> texts;
  costing.advise(other.placement, [&](const detail::TaskCost* cost) {
    if (cost->task == &task) texts.push_back(describe_task(protocol, other.placement, *cost));
  });
  return fmt::format(
      "It loses most in {}, line {}: {} takes {}.", protocol.algorithms[task.algorithm].name,
      task.line, fmt::join(texts, " with "),
      by_size
          ? fmt::format("{:.0f} bytes, not {:.0f}", theirs[worst], ours[worst])
          : fmt::format("{} us, not {}", microseconds(theirs[worst]), microseconds(ours[worst])));
}

std::string change(double from, double to) {
  return fmt::format("{:+.1f}%", from > 0 ? 100 * (to / from - 1) : 0);
}

}  // namespace

void print_steps(Page& page, const PlanReport& report) {
  if (page.format() == Format::table) {
    for (const PlanReport::Algorithm& algorithm : report.algorithms)
      page.add(steps_text(algorithm));
  } else {
    page.add(steps_table(report));
  }
}

std::string runner_up_text(const detail::Costing& costing, const detail::Plans& plans,
                           const detail::Aim& aim) {
  if (!plans.runner_up) return "There is no runner-up: no point is free to move.\n";
  const detail::Plan &best = plans.best, &other = *plans.runner_up;
  std::string moves;
  for (const Group group : {Group::g1, Group::g2}) {
    const auto names = names_in(group, *costing.protocol, other.placement, &best.placement);
    if (names.empty()) continue;
    moves += fmt::format("{} {} to {}", moves.empty() ? "moves" : " and", listed(names),
                         group == Group::g1 ? "G1" : "G2");
  }
  return fmt::format(
      "The runner-up {}: {} time and {} bytes in all.\n{}\n",
      moves.empty() ? "differs only in its copies or in points without a name" : moves,
      change(best.overall.time, other.overall.time),
      change(best.overall.bytes, other.overall.bytes), worst_loss(costing, best, other, aim));
}

}  // namespace pairex::cli
