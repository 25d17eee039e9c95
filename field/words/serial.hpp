#pragma once

#include "field/layout.hpp"
#include "field/words/fp.hpp"

namespace pairex::detail::inline field::inline PAIREX_ISA {

/// The simplest `Layout`: a row is an array of elements on 64-bit words, worked on one by one.
template <TowerDescription D, Kernels K>
struct Serial : ArrayRows<D, K, Fp<D::p, K>>, OneAtATime {
  using SideBySide = Serial;
  template <PrimeModulus M>
  struct FftResidues {
    using F = detail::Fp<M::p, K>;
    using S = typename F::Value;
    static F load(const std::array<const S*, 1>& places) { return {*places[0]}; }
    static F load_factor(const std::array<const S*, 1>& places) { return load(places); }
    static void store(const std::array<S*, 1>& places, const F& a) { *places[0] = a.words; }
  };
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
