#pragma once

#include "field/layout.hpp"
#include "field/words/fp.hpp"

namespace pairex::detail::inline field::inline PAIREX_ISA {

/// The simplest `Layout`: a row is an array of elements on 64-bit words, worked on one by one.
template <TowerDescription D, Kernels K>
struct Serial : ArrayRows<D, K, Fp<D::p, K>>, OneAtATime {
  using SideBySide = Serial;
  template <PrimeModulus M>
  using FpModulo = detail::Fp<M::p, K>;
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
