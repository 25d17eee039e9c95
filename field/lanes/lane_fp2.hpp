// Products in Fp2 on lanes, each in one pass. A vector takes longer to store than to multiply, so
// the sums that the tower's own formulas would pass through memory stay in registers here.
#pragma once

#include "field/lanes/lane_fp.hpp"

namespace pairex::detail {

template <TowerDescription D, Vector V, std::size_t Width = 1>
using LaneFp2 = Extension<LaneFp<D, V, Width>, typename Tower<D>::U>;

template <TowerDescription D, Vector V>
PAIREX_INLINE LaneFp<D, V, 2> accumulated(const LaneFp<D, V, 2>& sum, const Factor<D, V>& a,
                                          const Factor<D, V>& b) {
  auto total = sum.build([&](std::size_t i) PAIREX_FLAT { return sum.limbs[i]; });
  accumulate(total, a, b);
  return total.build([&](std::size_t i) PAIREX_FLAT { return total.limbs[i]; });
}

template <TowerDescription D, Vector V>
  requires(Tower<D>::U::degree == 2)
PAIREX_KERNEL LaneFp2<D, V, 2> product(const LaneFp2<D, V>& x, const LaneFp2<D, V>& y) {
  const auto& [a0, a1] = x.c;
  const auto& [b0, b1] = y.c;
  const auto shared = accumulated(LaneFp<D, V, 2>::zero(), factor(a0 + a1), factor(b0));
  return {{accumulated(shared, factor<-1>(a1), factor(add_times<-D::beta>(b0, b1))),
           accumulated(shared, factor(a0), factor(b1 - b0))}};
}

}  // namespace pairex::detail
