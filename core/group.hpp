#pragma once

namespace pairex {

enum class Group { g1, g2, gt };

namespace detail {

/// The group that pairs with G1 or G2.
constexpr Group opposite(Group group) { return group == Group::g1 ? Group::g2 : Group::g1; }

}  // namespace detail
}  // namespace pairex
