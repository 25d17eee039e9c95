// The `Layout` of one operation whose products run in blocks of four, in floating point.
#pragma once

#include <array>
#include <cstddef>

#include "field/lanes/batch.hpp"
#include "field/lanes/fma/block_rows.hpp"
#include "field/words/serial.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <TowerDescription D, Kernels K, FmaVector V>
class Blocks : public OneAtATime {
  using Radix = RadixOf<D, V>;
  using Ground = LimbFp<D, V>;

 public:
  using Description = D;
  using Arithmetic = K;
  using Fp = typename Serial<D, K>::Fp;
  using Fq = typename Serial<D, K>::Fq;
  static constexpr std::size_t round_size = V::lane_count;
  static constexpr bool uses_doubles = true;
  using SideBySide = Batch<D, K, V>;

  template <Ring F, std::size_t N>
  using Row = std::array<Over<F, Ground>, N>;

  template <std::size_t Drift = 0, Ring F, std::size_t N>
  PAIREX_KERNEL static Row<F, N> load(const std::array<F, N>& elements) {
    Row<F, N> row;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (std::size_t first = 0; first < N * degree_of<F>; first += 4) {
      const auto places = coefficients_of(elements, first);
      const auto words = tabulate<4>([&](std::size_t lane) { return *places[lane]; });
      from_lanes(coefficients_of(row, first), SideBySide::Fp::template of<Drift>(words).lanes);
    }
    return row;
  }

  template <std::size_t Drift = 0, OnLimbs T, std::size_t N>
  PAIREX_KERNEL static std::array<Over<T, Fp>, N> store(const std::array<T, N>& row) {
    std::array<Over<T, Fp>, N> elements{};
    for (std::size_t first = 0; first < N * degree_of<T>; first += 4) {
      const auto words =
          typename SideBySide::Fp{to_lanes(coefficients_of(row, first))}.template each<Drift>();
      for (std::size_t lane = 0; lane < 4; ++lane)
        *coefficients_of(elements, first)[lane] = words[lane];
    }
    return elements;
  }

  template <const auto& Elements>
  PAIREX_KERNEL static auto constant() {
    using R = decltype(load(Elements));
    static constexpr auto vectors = tabulate<Flat<R>::size>([](std::size_t i) {
      constexpr std::size_t degree = Flat<R>::size / Elements.size();
      const auto limbs = Radix::convert(coefficient(Elements[i / degree], i % degree).words);
      return tabulate<Ground::size>(
          [&](std::size_t j) { return slice<4>(limbs, 4 * j * word_bits); });
    });
    R row;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (std::size_t i = 0; i < Flat<R>::size; ++i) {
      for (std::size_t j = 0; j < Ground::size; ++j)
        flat_at(row, i).limbs[j] = V::constant(vectors[i][j]);
    }
    return row;
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
