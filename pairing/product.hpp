// A product of pairings: shared Miller loops, and one final exponentiation.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <span>

#include "groups/g1/traits.hpp"
#include "pairing/final_exponentiation.hpp"
#include "pairing/miller.hpp"

namespace pairex::detail {

/// So many pairs share each squaring of the loop. More would save little, and need the heap.
inline constexpr std::size_t pairs_per_loop = 8;

/// Pairs with Q = 0 have no tangents, and become pairs with P = 0.
template <Curve C, Layout L>
Walk<L> start_walk(const typename Traits<C, Group::g1, L>::Law::Plain& p,
                   const typename Traits<C, Group::g2, L>::Law::Plain& q) {
  const Mask trivial = is_zero(q[2]);
  return {L::load(select(trivial, Traits<C, Group::g1, L>::Law::plain_identity, p)),
          L::load(select(trivial, Traits<C, Group::g2, L>::generator, q))};
}

/// `walk_at(i)` starts the walk of pair i.
template <Curve C, Layout L, std::invocable<std::size_t> WalkAt>
typename Sextic<L>::Element miller_product(std::size_t count, WalkAt walk_at) {
  std::array<Walk<L>, pairs_per_loop> walks;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  auto product = Sextic<L>::one();
  for (std::size_t first = 0; first < count; first += walks.size()) {
    const std::size_t taken = std::min(walks.size(), count - first);
    for (std::size_t i = 0; i < taken; ++i) walks[i] = walk_at(first + i);
    const auto value = Miller<C, L>::optimal_ate(std::span(walks).first(taken));
    product = first == 0 ? value : Sextic<L>::times(product, value);
  }
  return product;
}

}  // namespace pairex::detail
