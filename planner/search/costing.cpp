#include "planner/search/costing.hpp"

#include <algorithm>
#include <map>

#include "planner/search/task_step.hpp"
#include "runtime/calls.hpp"

namespace pairex::detail::inline planner {
namespace {

/// Whether the formula raises a generator without its table, which the library would use anyway.
bool ignores_free_table(const Step& step, const Formula& formula) {
  using enum Formula::Kind;
  if (formula.kind == multi_exp || formula.kind == multi_exp_vartime) return false;
  if (formula.kind == power && formula.parts[0].kind == operand)
    return step.operands[formula.parts[0].index].table_uses == endless;
  return std::ranges::any_of(formula.parts,
                             [&](const Formula& part) { return ignores_free_table(step, part); });
}

class TaskPricer {
 public:
  TaskPricer(const Costing& costing, const Placement& placement)
      : costing_(&costing), protocol_(costing.protocol), steps_(*protocol_, placement) {}

  /// The first round divides the cost of a precomputation among all the tasks that could use it.
  /// Later rounds divide it only among those whose formulas did use it.
  std::vector<TaskPrice> settle() {
    constexpr unsigned most_rounds = 4;
    std::vector<TaskPrice> prices;
    prices.reserve(protocol_->tasks.size());
    for (unsigned round = 0; round == 0 || (round < most_rounds && steps_.drop_unused()); ++round) {
      prices.clear();
      for (const Task& task : protocol_->tasks)
        price(task, task.monomials, [&](const TaskCost* cost) { prices.push_back(*cost); });
    }
    return prices;
  }

  void start_advice() { with_advice_ = true; }

  void price(const Task& task, std::span<const Monomial> monomials,
             FunctionRef<void, const TaskCost*> visit) {
    for (const Group group : steps_.groups_of(task)) {
      TaskCost cost{{&task, group}};
      if (task.kind == Task::Kind::compute) {
        price_step(cost, monomials);
      } else if (task.kind == Task::Kind::arithmetic) {
        price_arithmetic(cost);
      } else {
        price_fixed(cost);
      }
      visit(&cost);
    }
  }

 private:
  void charge(TaskCost& cost, const PlannedCall& call) const {
    cost.time += call.time(*costing_->prices);
    if (with_advice_) add_call(cost.calls, call);
  }

  void tally(TaskCost& cost, Unit unit, const Quantity& amount) const {
    if (with_advice_) cost.amounts.emplace_back(unit, amount);
  }

  void price_step(TaskCost& cost, std::span<const Monomial> monomials) {
    const Task& task = *cost.task;
    const TaskStep made = steps_.step(task, cost.group, monomials);
    const Step& step = made.step;
    if (step.terms.empty()) return;
    const Cheapest& found = costing_->searcher->cheapest(step, *costing_->prices);
    const PricedFormula& best = found.first;
    const double copies = task.count.value();
    for_each_charge(step, best.formula, [&](const Charge& each) {
      charge(cost, {each.work, static_cast<double>(each.times) * copies / each.uses,
                    each.subject != nullptr});
      if (each.subject == nullptr) return;
      if (each.subject->kind != Formula::Kind::kept)
        steps_.mark_used(task, made, each.subject->index, each.work.call);
      if (!with_advice_) return;
      const std::string what = describe(step, *each.subject);
      cost.precomputed.push_back(each.work.call == Call::fixed_table ? "table(" + what + ")"
                                                                     : what);
    });
    if (!with_advice_) return;
    cost.formula = describe(step, best.formula);
    for (const auto& [unit, amount] :
         operations_in(best.formula, made.operand_lengths, made.exponent_lengths))
      tally(cost, unit, amount * task.count);
    if (const auto& next = found.second; next && !ignores_free_table(step, next->formula)) {
      cost.next_formula = describe(step, next->formula);
      cost.next_time = next->price * copies;
    }
  }

  void price_arithmetic(TaskCost& cost) const {
    const auto [sums, products, inverses] = protocol_->algorithms[cost.task->algorithm].arithmetic;
    charge(cost, {Work{Call::scalar_product}, products});
    charge(cost, {Work{Call::scalar_sum}, sums});
    charge(cost, {Work{Call::scalar_inverse}, inverses});
  }

  void price_fixed(TaskCost& cost) const {
    const Task& task = *cost.task;
    const Definition& value = protocol_->definitions[task.subject];
    const Group group = cost.group;
    if (task.count.value() == 0 && value.count.value() == 0) return;
    if (task.kind == Task::Kind::hash) {
      charge(cost, task.is_recurrence
                       ? PlannedCall{{Call::batch_hash, group, 1}, task.count.value()}
                       : PlannedCall{{Call::batch_hash, group, task.count.count()}});
      tally(cost, unit_for(Unit::g1_hash, group), task.count);
    } else if (task.kind == Task::Kind::hash_to_scalar) {
      charge(cost, {Work{Call::scalar_hash}, task.count.value()});
    } else if (task.kind == Task::Kind::fft || task.kind == Task::Kind::inverse_fft) {
      const Call call = task.kind == Task::Kind::fft ? Call::fft : Call::inverse_fft;
      charge(cost, {Work{call, group, task.domain_size}, task.count.value()});
      tally(cost, Unit::transform, task.count);
    } else if (task.kind == Task::Kind::send) {
      price_bytes(cost, value);
    } else {
      price_coding(cost, value);
    }
  }

  /// A few elements are encoded faster one by one, which `batch_decode` does by itself.
  void price_coding(TaskCost& cost, const Definition& value) const {
    const bool encodes = cost.task->kind == Task::Kind::encode;
    const double sharing = reuse(*protocol_, *cost.task, value);
    const PlannedCall batch{
        {encodes ? Call::batch_encode : Call::batch_decode, cost.group, value.count.count()},
        1 / sharing,
        sharing > 1};
    const PlannedCall singles{
        {Call::encode, cost.group}, value.count.value() / sharing, sharing > 1};
    const Prices& prices = *costing_->prices;
    const bool has_no_batch = value.count.value() == 1 || cost.task->is_recurrence;
    charge(cost, encodes && (has_no_batch || singles.time(prices) < batch.time(prices)) ? singles
                                                                                        : batch);
  }

  void price_bytes(TaskCost& cost, const Definition& value) const {
    std::size_t size = 1;
    Unit unit = Unit::byte;
    if (value.is_element()) {
      size = group_of(costing_->curve, cost.group).encoded_size();
      unit = unit_for(Unit::g1_element, cost.group);
    } else if (value.type == ValueType::scalar) {
      size = scalars_of(costing_->curve).encoded_size();
      unit = Unit::scalar;
    }
    cost.bytes = value.count.value() * static_cast<double>(size);
    tally(cost, unit, value.count);
  }

  const Costing* costing_;
  const Protocol* protocol_;
  StepMaker steps_;
  bool with_advice_ = false;
};

}  // namespace

std::shared_ptr<StepSearcher> searcher_for(const Protocol& protocol) {
  std::size_t steps = 0, terms = 0;
  for (const Task& task : protocol.tasks) {
    if (task.kind == Task::Kind::compute) ++steps;
    terms += task.monomials.size();
  }
  return std::make_shared<StepSearcher>(steps, terms);
}

std::optional<std::string> why_unfit(const Protocol& protocol, AnyCurve curve) {
  const std::size_t largest = scalars_of(curve).largest_domain();
  for (const Task& task : protocol.tasks) {
    if (task.domain_size <= largest) continue;
    return std::string(curve.name()) + " has no domain of size " +
           std::to_string(task.domain_size) + " for the transform in line " +
           std::to_string(task.line) + ": its largest is " + std::to_string(largest);
  }
  return {};
}

std::vector<TaskPrice> Costing::all(const Placement& placement) const {
  return TaskPricer(*this, placement).settle();
}

void Costing::advise(const Placement& placement, FunctionRef<void, const TaskCost*> visit) const {
  TaskPricer pricer(*this, placement);
  pricer.settle();
  pricer.start_advice();
  for (const Task& task : protocol->tasks) pricer.price(task, task.monomials, visit);
}

std::vector<std::vector<TaskPrice>> Costing::by_part(const Placement& placement) const {
  TaskPricer pricer(*this, placement);
  const std::vector<GroupRules::Point>& points = protocol->groups.points;
  std::vector<std::vector<TaskPrice>> costs(points.size() + 1);
  for (const Task& task : protocol->tasks) {
    if (task.kind == Task::Kind::arithmetic) continue;
    std::map<std::size_t, std::vector<Monomial>> parts;
    for (const Monomial& monomial : task.monomials)
      parts[points[monomial.base.definition].part].push_back(monomial);
    if (parts.empty()) parts.try_emplace(points[task.subject].part);
    parts.erase(0);
    for (const auto& [part, monomials] : parts) {
      std::vector<TaskPrice>& own = costs[part];
      pricer.price(task, monomials, [&](const TaskCost* cost) { own.push_back(*cost); });
    }
  }
  return costs;
}

}  // namespace pairex::detail::inline planner
