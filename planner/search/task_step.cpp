#include "planner/search/task_step.hpp"

#include <algorithm>
#include <array>

namespace pairex::detail::inline planner {
namespace {

/// The length of a factor's list. A list of one item is planned as a single value.
Quantity length_of(const Varying& factor, const Quantity& terms) {
  return factor.is_listed && terms.value() > 1 ? terms : 1;
}

/// How often one run of the task uses each element of a selection.
double uses_in(const Task& task, const Selection& selection, const Quantity& length) {
  return task.count.value() * length.value() / selection.items;
}

bool is_short(const ScalarText& scalar) {
  const auto number =
      read_count(std::string_view(scalar.text).substr(scalar.text.starts_with('-') ? 1 : 0));
  return number && *number < (1U << 31);
}

/// `scalars` has the source of each exponent of the step.
std::size_t add_exponent(TaskStep& made, std::vector<const ScalarText*>& scalars,
                         const ScalarText& scalar, const Quantity& length) {
  const Exponent exponent{scalar.text, scalar.is_public, length.count(), is_short(scalar)};
  for (std::size_t i = 0; i < scalars.size(); ++i) {
    if (made.step.exponents[i] == exponent && scalars[i]->unwritten == scalar.unwritten) return i;
  }
  scalars.push_back(&scalar);
  made.step.exponents.push_back(exponent);
  made.exponent_lengths.push_back(length);
  return scalars.size() - 1;
}

}  // namespace

double reuse(const Protocol& protocol, const Task& task, const Definition& value) {
  if (value.is_generator) return endless;
  const double instances = value.algorithm ? protocol.algorithms[*value.algorithm].runs : 1;
  return std::max(1.0, protocol.algorithms[task.algorithm].runs / instances);
}

StepMaker::StepMaker(const Protocol& protocol, const Placement& placement)
    : protocol_(&protocol), placement_(&placement) {
  for (const Task& task : protocol.tasks) {
    if (task.monomials.empty()) continue;
    for (const Group group : groups_of(task)) add_demand(task, group);
  }
}

std::span<const Group> StepMaker::groups_of(const Task& task) const {
  static constexpr std::array all{Group::g1, Group::g2, Group::gt};
  if (task.kind == Task::Kind::arithmetic ||
      protocol_->definitions[task.subject].type != ValueType::point) {
    return std::span(all).last(1);
  }
  const auto reads = [&](Group group) {
    return copies_read_.contains({task.algorithm, task.subject, group});
  };
  if (task.kind == Task::Kind::decode && reads(Group::g1) != reads(Group::g2))
    return std::span(all).subspan(reads(Group::g1) ? 0 : 1, 1);
  return std::span(all).subspan(placement_->has(task.subject, Group::g1) ? 0 : 1,
                                placement_->is_copied(task.subject) ? 2 : 1);
}

StepMaker::Key StepMaker::key(const Task& task, const Selection& selection, Group group,
                              Call call) {
  return {task.algorithm,
          selection.definition,
          selection.text,
          selection.unwritten,
          selection.items,
          group,
          call};
}

void StepMaker::add_demand(const Task& task, Group group) {
  std::set<Key> prepared;
  for (const Monomial& monomial : task.monomials) {
    const auto add = [&](const Selection& selection, Group in) {
      if (placement_->is_copied(selection.definition))
        copies_read_.emplace(task.algorithm, selection.definition, in);
      const double uses = uses_in(task, selection, length_of(selection, monomial.terms));
      if (monomial.exponent) demand_[key(task, selection, in, Call::fixed_table)] += uses;
      const Key lines = key(task, selection, in, Call::prepare);
      if (monomial.partner && in == Group::g2 && prepared.insert(lines).second)
        demand_[lines] += uses;
    };
    const Group of_base = group_of_base(monomial, group);
    add(monomial.base, of_base);
    if (monomial.partner) add(*monomial.partner, opposite(of_base));
  }
}

Group StepMaker::group_of_base(const Monomial& monomial, Group result) const {
  if (!monomial.partner) return result;
  const Group first = placement_->first_groups[monomial.pairing];
  return monomial.base.definition <= monomial.partner->definition ? first : opposite(first);
}

double StepMaker::uses(const Task& task, const Selection& selection, Group group, Call call) const {
  const Definition& value = protocol_->definitions[selection.definition];
  if (value.is_generator) return endless;
  // More tables would take tens of megabytes, where the profile's prices no longer hold.
  constexpr double most_tables = 256;
  if (call == Call::fixed_table && selection.items > most_tables) return 1;
  const auto found = demand_.find(key(task, selection, group, call));
  return found == demand_.end() ? 1 : std::max(1.0, found->second * reuse(*protocol_, task, value));
}

/// A power by a `sign` only selects or negates, so the sign becomes part of the operand.
std::size_t StepMaker::add_operand(TaskStep& made, const Task& task, const Selection& selection,
                                   const ScalarText* sign, Group group,
                                   const Quantity& terms) const {
  const Quantity length = length_of(selection, terms);
  const std::string_view name =
      sign != nullptr ? made.names.emplace_back(sign->text + "*" + selection.text) : selection.text;
  const std::size_t unwritten = selection.unwritten * 31 + (sign != nullptr ? sign->unwritten : 0);
  std::vector<Operand>& operands = made.step.operands;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    if (made.selections[i]->definition == selection.definition && operands[i].group == group &&
        operands[i].count == length.count() && operands[i].name == name &&
        made.unwritten[i] == unwritten) {
      return i;
    }
  }
  const auto position = static_cast<std::size_t>(&task - protocol_->tasks.data());
  const double variants = std::clamp(selection.items / length.value(), 1.0, task.count.value());
  operands.push_back(
      {name, group, protocol_->definitions[selection.definition].public_from <= position,
       length.count(), uses(task, selection, group, Call::fixed_table),
       uses(task, selection, group, Call::prepare), static_cast<std::size_t>(variants)});
  made.selections.push_back(&selection);
  made.unwritten.push_back(unwritten);
  made.operand_lengths.push_back(length);
  return operands.size() - 1;
}

TaskStep StepMaker::step(const Task& task, Group group, std::span<const Monomial> monomials) const {
  TaskStep made{{.group = group, .copies = task.is_recurrence ? 1 : task.count.count()}};
  std::vector<const ScalarText*> scalars;
  for (const Monomial& monomial : monomials) {
    const auto& [base, partner, exponent, is_inverted, terms, pairing] = monomial;
    if (terms.value() == 0 || task.count.value() == 0) continue;
    const bool is_signed = exponent && exponent->kind == ScalarKind::sign;
    const Group of_base = group_of_base(monomial, group);
    Term term{
        .base = add_operand(made, task, base, is_signed ? &*exponent : nullptr, of_base, terms),
        .is_inverted = is_inverted};
    if (exponent && !is_signed)
      term.exponent = add_exponent(made, scalars, *exponent, length_of(*exponent, terms));
    if (partner) {
      term.partner = add_operand(made, task, *partner, nullptr, opposite(of_base), terms);
      if (base.items == 1 && partner->items == 1 && !monomial.is_sum() && !is_signed) {
        const auto shared = [&](const Selection& side) {
          return reuse(*protocol_, task, protocol_->definitions[side.definition]);
        };
        term.value_uses = term.table_uses =
            std::min(shared(base), shared(*partner)) * task.count.value();
      }
    }
    made.step.terms.push_back(term);
  }
  return made;
}

void StepMaker::mark_used(const Task& task, const TaskStep& step, std::size_t operand, Call call) {
  const Selection& selection = *step.selections[operand];
  used_[key(task, selection, step.step.operands[operand].group, call)] +=
      uses_in(task, selection, step.operand_lengths[operand]);
}

bool StepMaker::drop_unused() {
  bool has_changed = false;
  // A formula may use a generator's table although no demand was recorded for it.
  for (const auto& [item, uses] : used_) has_changed = has_changed || uses < demand_[item];
  demand_ = std::exchange(used_, {});
  return has_changed;
}

}  // namespace pairex::detail::inline planner
