// A point that can be in only one group is called single here: a hash, a pinned point, any point of
// a part that needs no copies, and whatever is made from one of those. Links between single points
// are equations modulo 2, and each solution of those extends to a placement, since all other points
// may be copied. What remains free is one switch for each component of the equations, each pairing
// of two other points, and each point that nothing needs.
#include "planner/notation/point_graph.hpp"

#include <algorithm>
#include <deque>
#include <optional>

#include "planner/notation/group_constraints.hpp"

namespace pairex::detail::inline planner {
namespace {

using Link = PointGraph::Link;

/// The node of a point in `GroupConstraints`, whose node 0 is G1.
std::size_t node_of(std::size_t point) { return point + 1; }

bool add_link(GroupConstraints& constraints, const Link& link) {
  return constraints.constrain(node_of(link.point), node_of(link.other),
                               link.kind == Link::Kind::paired);
}

class RuleFinder {
 public:
  RuleFinder(const PointGraph& graph, const Protocol& protocol)
      : graph_(&graph), protocol_(&protocol), size_(protocol.definitions.size()) {
    for (std::size_t i = 0; i < size_; ++i) {
      parts_.add();
      equations_.add();
    }
    single_by_.resize(size_);
    equations_at_.resize(size_);
    rules_.points.resize(size_);
    rules_.switches.resize(1);
  }

  GroupRules find() && {
    find_parts();
    find_single_points();
    for (const Link& link : graph_->links) add_equation(link);
    add_pins();
    add_switches();
    return std::move(rules_);
  }

 private:
  [[nodiscard]] std::size_t part_of(std::size_t point) const {
    return parts_.of(node_of(point)).component;
  }
  [[nodiscard]] bool is_point(std::size_t number) const {
    return protocol_->definitions[number].type == ValueType::point;
  }
  [[nodiscard]] std::string name(std::size_t point) const {
    return detail::quoted(protocol_->definitions[point].name);
  }

  void find_parts() {
    std::vector<std::size_t> contradicted;
    for (const Link& link : graph_->links) {
      if (!add_link(parts_, link)) contradicted.push_back(link.point);
      if (link.kind != Link::Kind::paired) rules_.points[link.point].sources.push_back(link.other);
      if (link.kind == Link::Kind::same_group)
        rules_.points[link.other].sources.push_back(link.point);
    }
    for (const std::size_t point : contradicted) is_symmetric_[part_of(point)] = true;
    for (const Task& task : protocol_->tasks) {
      if (task.kind != Task::Kind::arithmetic) is_used_[part_of(task.subject)] = true;
      for (const Monomial& each : task.monomials) is_used_[part_of(each.base.definition)] = true;
    }
  }

  void find_single_points() {
    std::vector<std::vector<std::size_t>> products(size_);
    for (std::size_t i = 0; i < size_; ++i) {
      for (const std::size_t source : rules_.points[i].sources) products[source].push_back(i);
    }
    const auto spread_from = [&](std::size_t origin) {
      for (std::vector<std::size_t> waiting{origin}; !waiting.empty();) {
        const std::size_t point = waiting.back();
        waiting.pop_back();
        if (single_by_[point]) continue;
        single_by_[point] = origin;
        waiting.insert(waiting.end(), products[point].begin(), products[point].end());
      }
    };
    std::ranges::for_each(graph_->hashes, spread_from);
    for (const PointGraph::Pin& pin : graph_->pins) spread_from(pin.point);
    for (std::size_t i = 0; i < size_; ++i) {
      if (is_point(i) && !is_symmetric_[part_of(i)]) spread_from(i);
    }
  }

  void add_equation(const Link& link) {
    if (!single_by_[link.point] || !single_by_[link.other]) return;
    if (!add_link(equations_, link)) refuse_cycle(link);
    equations_at_[link.point].push_back(&link);
    equations_at_[link.other].push_back(&link);
  }

  /// The shortest chain of earlier equations between the two points of `last`, and then `last`.
  [[nodiscard]] std::vector<const Link*> cycle_through(const Link& last) const {
    const auto across = [](const Link* link, std::size_t from) {
      return link->point == from ? link->other : link->point;
    };
    std::vector<const Link*> reached_by(size_);
    reached_by[last.point] = &last;
    for (std::deque<std::size_t> waiting{last.point}; !waiting.empty(); waiting.pop_front()) {
      for (const Link* link : equations_at_[waiting.front()]) {
        const std::size_t next = across(link, waiting.front());
        if (reached_by[next] != nullptr) continue;
        reached_by[next] = link;
        waiting.push_back(next);
      }
    }
    std::vector<const Link*> cycle;
    for (std::size_t at = last.other; at != last.point; at = across(cycle.back(), at))
      cycle.push_back(reached_by[at]);
    cycle.push_back(&last);
    return cycle;
  }

  [[noreturn]] void refuse_cycle(const Link& last) const {
    constexpr std::size_t most_shown = 16;
    constexpr std::array verbs{" is made from ", " shares a group with ", " is paired with "};
    const std::size_t origin = single_by_[last.other].value_or(last.other);
    const auto pin = std::ranges::find(graph_->pins, origin, &PointGraph::Pin::point);
    std::string text = name(origin) + " would have to be in both G1 and G2, but " +
                       (std::ranges::count(graph_->hashes, origin) > 0 || pin == graph_->pins.end()
                            ? "a hash cannot be copied"
                            : "line " + std::to_string(pin->name.line) + " pins it") +
                       ". The cycle:";
    const std::vector<const Link*> cycle = cycle_through(last);
    for (std::size_t i = 0; i < std::min(cycle.size(), most_shown); ++i) {
      const Link& link = *cycle[i];
      text += (i == 0 ? " " : "; ") + name(link.point) +
              verbs.at(static_cast<std::size_t>(link.kind)) + name(link.other) + " (line " +
              std::to_string(link.at.line) + ")";
    }
    if (cycle.size() > most_shown)
      text += "; and " + std::to_string(cycle.size() - most_shown) + " more links";
    last.at.refuse(text);
  }

  /// Pins come last, so that a contradiction in the scheme itself is not blamed on one.
  void add_pins() {
    const GroupConstraints unpinned = equations_;
    std::map<std::size_t, const PointGraph::Pin*> first_pins;
    for (const PointGraph::Pin& pin : graph_->pins) {
      const GroupConstraints::Position position = unpinned.of(node_of(pin.point));
      const PointGraph::Pin& first =
          *first_pins.try_emplace(position.component, &pin).first->second;
      if (equations_.constrain(GroupConstraints::g1, node_of(pin.point), pin.is_in_g2)) continue;
      pin.name.refuse(quoted(pin.name.text) + " must be in " + (pin.is_in_g2 ? "G1" : "G2") +
                      ", as line " + std::to_string(first.name.line) + " pins " +
                      quoted(first.name.text) +
                      (unpinned.of(node_of(first.point)) == position
                           ? " there and they share a group"
                           : " to the other group and pairings keep them apart"));
    }
  }

  /// A part that no task uses gets no switch, since its groups change nothing.
  std::size_t new_switch(std::size_t point) {
    const std::size_t part = part_of(point);
    if (!is_used_[part]) return 0;
    rules_.switches.push_back({part, is_symmetric_[part]});
    has_switch_[part] = true;
    return rules_.switches.size() - 1;
  }

  [[nodiscard]] GroupRules::Side side_of_first(std::size_t first, std::size_t second) {
    if (const auto& side = rules_.points[first].side) return *side;
    if (const auto& side = rules_.points[second].side) return {side->by_switch, !side->is_flipped};
    return {first == second ? 0 : new_switch(first)};
  }

  void add_switches() {
    std::map<std::size_t, std::size_t> by_component{{GroupConstraints::g1, 0}};
    for (std::size_t i = 0; i < size_; ++i) {
      if (!single_by_[i]) continue;
      const auto [component, is_flipped] = equations_.of(node_of(i));
      if (!by_component.contains(component)) by_component[component] = new_switch(i);
      rules_.points[i].side = {by_component[component], is_flipped};
    }
    rules_.pairings.resize(graph_->pairings.size());
    for (const auto& [points, number] : graph_->pairings) {
      const auto [first, second] = points;
      rules_.pairings[number] = {first, second, side_of_first(first, second)};
    }
    // A point is defined after its sources, so going backwards finds the ends of chains first.
    Placement needed = rules_.place(Switches(rules_.switches.size()));
    for (std::size_t i = size_; i-- > 0;) {
      if (!is_point(i) || needed.groups[i] != 0) continue;
      rules_.points[i].side = {new_switch(i), false};
      rules_.demand(needed, i, Group::g1);
    }
    for (std::size_t i = 0; i < size_; ++i)
      rules_.points[i].part = has_switch_[part_of(i)] ? part_of(i) : 0;
  }

  const PointGraph* graph_;
  const Protocol* protocol_;
  std::size_t size_;
  GroupRules rules_;
  /// `parts_` has every link, and `equations_` those between single points.
  GroupConstraints parts_, equations_;
  // For each part.
  std::vector<bool> is_symmetric_ = std::vector<bool>(size_ + 1), is_used_ = is_symmetric_,
                    has_switch_ = is_symmetric_;
  /// For each single point, the one that makes it so.
  std::vector<std::optional<std::size_t>> single_by_;
  std::vector<std::vector<const Link*>> equations_at_;
};

}  // namespace

std::size_t PointGraph::pair(const Token& at, std::size_t a, std::size_t b) {
  const auto [found, is_new] = pairings.try_emplace(std::minmax(a, b), pairings.size());
  if (is_new) links.push_back({Link::Kind::paired, a, b, at});
  return found->second;
}

GroupRules PointGraph::rules(const Protocol& protocol) const {
  return RuleFinder(*this, protocol).find();
}

}  // namespace pairex::detail::inline planner
