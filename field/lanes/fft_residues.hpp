// How the lanes hold the residues of a transform: see `Layout` and fft.hpp.
#pragma once

#include <array>
#include <cstddef>

#include "field/lanes/batch_fp.hpp"
#include "field/lanes/ifma/transform_fp.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// A transform is linear, so its values keep a drift of 1: see conversion.hpp.
template <PrimeModulus M, Kernels K, Vector V>
struct LaneFftResidues {
  using F = BatchFp<M, K, V>;
  using S = typename Prime<M::p>::Value;
  using Places = std::array<const S*, V::lane_count>;

  static F load(const Places& places) { return F::template of<1>(each_at(places)); }
  static F load_factor(const Places& places) { return F::of(each_at(places)); }
  static void store(const std::array<S*, V::lane_count>& places, const F& a) {
    const auto each = a.template each<1>();
    for (std::size_t lane = 0; lane < V::lane_count; ++lane) *places[lane] = each[lane].words;
  }

 private:
  static typename F::Each each_at(const Places& places) {
    return tabulate<V::lane_count>([&](std::size_t lane) { return Fp<M::p, K>{*places[lane]}; });
  }
};

template <PrimeModulus M, Kernels K, IfmaVector V>
struct LaneFftResidues<M, K, V> : TransformFp<M, V> {
  using F = TransformFp<M, V>;
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
