// Turns a task into a `Step`, and tracks how many uses share each precomputation.
#pragma once

#include <list>
#include <map>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "planner/notation/protocol.hpp"
#include "planner/search/step.hpp"

namespace pairex::detail::inline planner {

/// A step, and where its operands and exponents come from.
struct TaskStep {
  Step step;
  std::vector<const Selection*> selections{};
  /// For each operand, a fingerprint of what its name leaves out.
  std::vector<std::size_t> unwritten{};
  std::vector<Quantity> operand_lengths{}, exponent_lengths{};
  /// Holds those names of operands that the protocol does not.
  std::list<std::string> names{};
};

/// How many runs of the task's algorithm use the same instance of a value. If keygen runs once and
/// sign 100 times, each key is used by 100 runs of sign.
[[nodiscard]] double reuse(const Protocol& protocol, const Task& task, const Definition& value);

class StepMaker {
 public:
  /// At first, every task that could use a precomputation is taken to share its cost.
  StepMaker(const Protocol& protocol, const Placement& placement);

  /// The groups in which a task works: one, or two if its subject is copied. An algorithm decodes
  /// only the copies that it reads.
  [[nodiscard]] std::span<const Group> groups_of(const Task& task) const;

  /// The step for these monomials of the task. It has no terms if all their sums are empty.
  [[nodiscard]] TaskStep step(const Task& task, Group group,
                              std::span<const Monomial> monomials) const;

  /// Records that the formula for a step made a table of that operand, or prepared it.
  void mark_used(const Task& task, const TaskStep& step, std::size_t operand, Call call);
  /// From now on, shares each cost only among the uses that were marked. Returns whether that may
  /// change a price or a choice.
  bool drop_unused();

 private:
  /// An algorithm, a selection by its definition, text, fingerprint and items, a group, and a
  /// precomputation.
  using Key =
      std::tuple<std::size_t, std::size_t, std::string_view, std::size_t, double, Group, Call>;
  /// How often one run of the algorithm can use each table or prepared point.
  using Demand = std::map<Key, double>;

  [[nodiscard]] static Key key(const Task& task, const Selection& selection, Group group,
                               Call call);
  void add_demand(const Task& task, Group group);
  [[nodiscard]] Group group_of_base(const Monomial& monomial, Group result) const;
  [[nodiscard]] double uses(const Task& task, const Selection& selection, Group group,
                            Call call) const;
  std::size_t add_operand(TaskStep& made, const Task& task, const Selection& selection,
                          const ScalarText* sign, Group group, const Quantity& terms) const;

  const Protocol* protocol_;
  const Placement* placement_;
  Demand demand_, used_;
  /// Each algorithm, copied point and group in which the algorithm reads that point.
  std::set<std::tuple<std::size_t, std::size_t, Group>> copies_read_;
};

}  // namespace pairex::detail::inline planner
