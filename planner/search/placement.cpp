#include "planner/search/placement.hpp"

namespace pairex::detail::inline planner {

void GroupRules::demand(Placement& placement, std::size_t point, Group group) const {
  for (std::vector<std::size_t> waiting{point}; !waiting.empty();) {
    const std::size_t next = waiting.back();
    waiting.pop_back();
    if (placement.has(next, group)) continue;
    placement.groups[next] |= Placement::bit(group);
    waiting.insert(waiting.end(), points[next].sources.begin(), points[next].sources.end());
  }
}

Placement GroupRules::place(const Switches& setting) const {
  const auto group_at = [&](Side side) {
    return setting[side.by_switch] != side.is_flipped ? Group::g2 : Group::g1;
  };
  Placement placement{std::vector<std::uint8_t>(points.size()), {}};
  for (const Pairing& pairing : pairings) {
    const Group group = placement.first_groups.emplace_back(group_at(pairing.side_of_first));
    demand(placement, pairing.first, group);
    demand(placement, pairing.second, opposite(group));
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (const auto& side = points[i].side) demand(placement, i, group_at(*side));
  }
  return placement;
}

}  // namespace pairex::detail::inline planner
