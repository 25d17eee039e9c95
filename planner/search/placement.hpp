// The ways to put the points of a protocol in G1 and G2. Points are numbered as their definitions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/group.hpp"

namespace pairex::detail::inline planner {

struct Placement {
  static constexpr std::uint8_t both = 3;

  /// For each point, bit 0 if it is in G1 and bit 1 if it is in G2.
  std::vector<std::uint8_t> groups;
  /// For each of `GroupRules::pairings`, the group in which it takes its first point.
  std::vector<Group> first_groups;

  [[nodiscard]] static std::uint8_t bit(Group group) { return group == Group::g1 ? 1 : 2; }
  [[nodiscard]] bool has(std::size_t point, Group group) const {
    return (groups[point] & bit(group)) != 0;
  }
  [[nodiscard]] bool is_copied(std::size_t point) const { return groups[point] == both; }
  [[nodiscard]] bool has_copies() const { return std::ranges::count(groups, both) > 0; }
};

/// A value for each switch of some `GroupRules`. Switch 0 is never set.
using Switches = std::vector<bool>;

/// Every setting of the switches gives a valid placement, and every valid placement contains one of
/// those.
struct GroupRules {
  /// G2 if exactly one of the switch and `is_flipped` is set, and otherwise G1.
  struct Side {
    std::size_t by_switch = 0;
    bool is_flipped = false;
  };
  /// `first` is the point with the lower number, and `second` is taken in the other group.
  struct Pairing {
    std::size_t first = 0, second = 0;
    Side side_of_first{};
  };
  struct Point {
    /// The group that it is in whatever else needs it.
    std::optional<Side> side{};
    /// The points that must be in every group that this one is in.
    std::vector<std::size_t> sources{};
    /// Points that no chain of statements links are in different parts. Part 0 has no switches.
    std::size_t part = 0;
  };
  struct Switch {
    std::size_t part = 0;
    /// Whether its part needs some point in both groups.
    bool is_symmetric = false;
  };

  std::vector<Point> points;
  std::vector<Pairing> pairings;
  std::vector<Switch> switches;

  /// Puts each point in just the groups that these switches need it in.
  [[nodiscard]] Placement place(const Switches& setting) const;
  /// Adds `point` and all that it is made from to a group.
  void demand(Placement& placement, std::size_t point, Group group) const;
};

}  // namespace pairex::detail::inline planner
