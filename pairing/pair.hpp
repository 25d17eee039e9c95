#pragma once

#include <span>

#include "../groups/element.hpp"

namespace pairex {

/// The product of the pairings of p[i] and q[i], for much less than their separate cost. The empty
/// product is 1. Throws `Error` if the lengths differ.
template <Curve C>
[[nodiscard]] Gt<C> pair_product(std::span<const G1<C>> p, std::span<const G2<C>> q);

template <ElementRange P, ElementRange Q>
[[nodiscard]] auto pair_product(const P& p, const Q& q) {
  using C = typename detail::ElementOf<P>::curve;
  return pair_product<C>(std::span<const G1<C>>(p), std::span<const G2<C>>(q));
}

/// The optimal ate pairing, raised to `C::pairing_power`. Constant-time in both points.
template <Curve C>
[[nodiscard]] Gt<C> pair(const G1<C>& p, const G2<C>& q) {
  return pair_product<C>({&p, 1}, {&q, 1});
}

}  // namespace pairex
