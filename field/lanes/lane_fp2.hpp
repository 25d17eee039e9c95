// Products in Fp2 on lanes, each in one pass. A vector takes longer to store than to multiply, so
// the sums that the tower's own formulas would pass through memory stay in registers here.
#pragma once

#include "field/lanes/lane_products.hpp"

namespace pairex::detail {

template <TowerDescription D, Vector V, std::size_t Width = 1>
using LaneFp2 = Extension<LaneFp<D, V, Width>, typename Tower<D>::U>;

/// The tower's `product`, on the coefficients.
template <Additive Wide, TowerDescription D, Vector V>
PAIREX_KERNEL Wide quadratic_product(const LaneFp<D, V>& a0, const LaneFp<D, V>& a1,
                                     const LaneFp<D, V>& b0, const LaneFp<D, V>& b1) {
  using Part = GroundOf<Wide>;
  const auto shared = product_inline(a0 + a1, b0);
  return {{Part{accumulated(shared, factor<-1>(a1), factor(add_times<-D::beta>(b0, b1)))},
           Part{accumulated(shared, factor(a0), factor(b1 - b0))}}};
}

template <TowerDescription D, Vector V>
  requires(Tower<D>::U::degree == 2)
PAIREX_INLINE LaneFp2<D, V, 2> product(const LaneFp2<D, V>& x, const LaneFp2<D, V>& y) {
  return quadratic_product<LaneFp2<D, V, 2>>(x.c[0], x.c[1], y.c[0], y.c[1]);
}

}  // namespace pairex::detail
