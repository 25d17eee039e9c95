// Records which points must be in the same group, and which must be in opposite groups.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace pairex::detail::inline planner {

/// A union-find structure with parity. Points linked by constraints form a component, and G1 and G2
/// can be swapped only for a whole component.
class GroupConstraints {
 public:
  struct Position {
    std::size_t component;
    bool is_flipped;

    friend bool operator==(Position, Position) = default;
  };

  /// The node that stands for G1 itself, to which pinned points are linked. Its component always
  /// has this number too.
  static constexpr std::size_t g1 = 0;

  /// Adds an unconstrained node and returns its number.
  std::size_t add() {
    positions_.push_back({positions_.size(), false});
    return positions_.size() - 1;
  }

  /// Requires `a` and `b` to be in the same group, or in opposite groups. Returns false if that
  /// contradicts the earlier constraints.
  [[nodiscard]] bool constrain(std::size_t a, std::size_t b, bool are_opposite) {
    const bool flips = (positions_[a].is_flipped != positions_[b].is_flipped) != are_opposite;
    std::size_t stays = positions_[a].component, goes = positions_[b].component;
    if (stays == goes) return !flips;
    if (goes < stays) std::swap(stays, goes);
    for (Position& position : positions_) {
      if (position.component == goes) position = {stays, position.is_flipped != flips};
    }
    return true;
  }

  [[nodiscard]] Position of(std::size_t node) const { return positions_[node]; }
  /// The number of nodes. Every component's number is also less than this.
  [[nodiscard]] std::size_t size() const { return positions_.size(); }

 private:
  std::vector<Position> positions_{{g1, false}};
};

}  // namespace pairex::detail::inline planner
