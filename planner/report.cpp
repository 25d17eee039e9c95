#include "planner/report.hpp"

#include <algorithm>
#include <set>

namespace pairex::detail::inline planner {
namespace {

PlanReport::Microseconds from_nanoseconds(double time) {
  return PlanReport::Microseconds(time / 1000);
}

std::string computation(const Protocol& protocol, const TaskCost& cost) {
  const Definition& subject = protocol.definitions[cost.task->subject];
  const Quantity& count = cost.task->count;
  const std::string each = count.value() == 1 ? "" : ", " + number_text(count.value()) + " times";
  const std::string formula = cost.formula.empty() ? "the identity" : cost.formula;
  if (!subject.left_side.empty()) return subject.left_side + " = " + formula + each;
  return (subject.name == "check" ? "check " : "compute ") + formula + each;
}

/// A hash or a transform, which its call in the description names.
std::string function_value(const Definition& subject) {
  return subject.left_side.empty() ? subject.call : subject.left_side + " = " + subject.call;
}

std::string task_text(const Protocol& protocol, const TaskCost& cost) {
  using enum Task::Kind;
  const Task::Kind kind = cost.task->kind;
  if (kind == arithmetic) return "arithmetic on scalars";
  if (kind == compute) return computation(protocol, cost);
  const Definition& subject = protocol.definitions[cost.task->subject];
  if (kind == encode) return "encode " + subject.name;
  if (kind == decode) return "decode " + subject.name;
  return kind == send ? "send " + subject.name : function_value(subject);
}

PlanReport::Step step_of(const Protocol& protocol, const Placement& placement,
                         const TaskCost& cost) {
  PlanReport::Step step{cost.task->line, describe_task(protocol, placement, cost),
                        from_nanoseconds(cost.time)};
  for (const PlannedCall& call : cost.calls) step.calls.push_back(call.text());
  if (cost.next_time > cost.time * 1.001) {
    step.alternative = cost.next_formula;
    step.alternative_time = from_nanoseconds(cost.next_time);
  }
  return step;
}

bool is_on_copied_point(const Placement& placement, const Task& task) {
  return task.kind != Task::Kind::arithmetic && placement.is_copied(task.subject);
}

}  // namespace

std::vector<std::string> names_in(Group group, const Protocol& protocol, const Placement& placement,
                                  const Placement* other) {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (std::size_t i = 0; i < protocol.definitions.size(); ++i) {
    const Definition& each = protocol.definitions[i];
    if (!each.is_named || !placement.has(i, group) || (other != nullptr && other->has(i, group)))
      continue;
    if (seen.insert(each.name).second) names.push_back(each.name);
  }
  return names;
}

std::string describe_task(const Protocol& protocol, const Placement& placement,
                          const TaskCost& cost) {
  std::string text = task_text(protocol, cost);
  if (is_on_copied_point(placement, *cost.task))
    text += cost.group == Group::g1 ? " in G1" : " in G2";
  return text;
}

PlanReport report_on(const Costing& costing, const Plan& plan) {
  const Protocol& protocol = *costing.protocol;
  const Placement& placement = plan.placement;
  PlanReport report{.g1 = names_in(Group::g1, protocol, placement),
                    .g2 = names_in(Group::g2, protocol, placement),
                    .time = from_nanoseconds(plan.overall.time),
                    .bytes = plan.overall.bytes,
                    .prices_curve = costing.prices->curve,
                    .prices_backend = costing.prices->backend,
                    .is_cut_short = plan.is_cut_short};
  const std::set<std::string_view> in_g2(report.g2.begin(), report.g2.end());
  std::ranges::copy_if(report.g1, std::back_inserter(report.copied),
                       [&](const std::string& name) { return in_g2.contains(name); });

  for (std::size_t i = 0; i < protocol.algorithms.size(); ++i) {
    report.algorithms.push_back({protocol.algorithms[i].name, protocol.algorithms[i].runs,
                                 from_nanoseconds(plan.algorithms[i].time),
                                 plan.algorithms[i].bytes});
  }
  std::vector<Totals> totals(report.algorithms.size());
  std::vector<std::set<std::string>> precomputed(totals.size());
  costing.advise(placement, [&](const TaskCost* cost) {
    const std::size_t number = cost->task->algorithm;
    PlanReport::Algorithm& algorithm = report.algorithms[number];
    algorithm.steps.push_back(step_of(protocol, placement, *cost));
    for (const Amount& amount : cost->amounts) totals[number].add(amount);
    precomputed[number].insert(cost->precomputed.begin(), cost->precomputed.end());
    if (cost->group != Group::g2 || !is_on_copied_point(placement, *cost->task)) return;
    report.time_of_copies += algorithm.runs * from_nanoseconds(cost->time);
    report.bytes_of_copies += algorithm.runs * cost->bytes;
  });
  for (std::size_t i = 0; i < totals.size(); ++i) {
    report.algorithms[i].operations = totals[i].operations(protocol.size_names);
    report.algorithms[i].sent = totals[i].sent(protocol.size_names);
    report.algorithms[i].precomputed.assign(precomputed[i].begin(), precomputed[i].end());
  }
  return report;
}

}  // namespace pairex::detail::inline planner
