// What a description says about the groups of its points, and the choices that this leaves.
//
// A scheme for a symmetric pairing becomes one for an asymmetric pairing if some points are kept in
// both groups. A point can be computed in a group only if all that it is made from is there, and a
// hash cannot be in both. These are the rules of Abe, Hoshino and Ohkubo (2016).
#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "planner/notation/protocol.hpp"
#include "planner/notation/tokens.hpp"

namespace pairex::detail::inline planner {

/// Points are numbered as their definitions.
struct PointGraph {
  struct Link {
    enum class Kind { made_from, same_group, paired };

    Kind kind{};
    std::size_t point = 0, other = 0;
    Token at;
  };
  struct Pin {
    std::size_t point = 0;
    bool is_in_g2 = false;
    Token name;
  };

  std::vector<Link> links;
  std::vector<Pin> pins;
  std::vector<std::size_t> hashes;
  /// The number of each pair of points that is paired, lower point first.
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> pairings;

  /// Records a pairing, and returns its position in `GroupRules::pairings`.
  std::size_t pair(const Token& at, std::size_t a, std::size_t b);

  /// Points may be copied only in a part of the protocol that has no placement without copies. If
  /// there is none even with them, this throws an `Error` that shows the cycle.
  [[nodiscard]] GroupRules rules(const Protocol& protocol) const;
};

}  // namespace pairex::detail::inline planner
