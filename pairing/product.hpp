// A product of pairings: shared Miller loops, and one final exponentiation.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <span>

#include "groups/packing.hpp"
#include "pairing/final_exponentiation.hpp"
#include "pairing/miller.hpp"

namespace pairex::detail {

/// So many pairs share each squaring of the loop. More would save little, and need the heap.
inline constexpr std::size_t pairs_per_loop = 8;

/// Pairs with Q = 0 have no tangents, and become pairs with P = 0.
template <Curve C, Layout L>
Walk<L> start_walk(PerLane<Storage<C, Group::g1>, L> p, PerLane<Storage<C, Group::g2>, L> q) {
  using First = Packing<C, Group::g1, L>;
  using Second = Packing<C, Group::g2, L>;
  for (std::size_t i = 0; i < L::width; ++i) {
    assign_if(Second::is_identity(q[i]), p[i], First::identity());
    q[i] = Second::or_generator(q[i]);
  }
  return {First::pack(p), Second::pack(q)};
}

/// The lines that a walk from Q draws, whatever P is.
template <Curve C, Layout L>
class PreparedLines {
  using Fp = typename L::Fp;

 public:
  void fill(const Storage<C, Group::g2>& q) {
    q_ = q;
    const auto ones =
        std::bit_cast<Storage<C, Group::g1>>(std::array{Fp::one(), Fp::one(), Fp::one()});
    Walk<L> walk = start_walk<C, L>({ones}, {q});
    walk.record(lines_.data());
    Miller<C, L>::optimal_ate({&walk, 1});
  }

  [[nodiscard]] Walk<L> start(const Storage<C, Group::g1>& p) const {
    Walk<L> walk = start_walk<C, L>({p}, {q_});
    walk.replay(lines_.data());
    return walk;
  }

 private:
  std::array<typename Walk<L>::Point, Miller<C, L>::most_lines> lines_;
  Storage<C, Group::g2> q_{};
};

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
