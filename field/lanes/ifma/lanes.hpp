// The `Layout` of one operation whose rows lie across the lanes of vectors.
#pragma once

#include <array>
#include <cstddef>

#include "field/lanes/batch.hpp"
#include "field/lanes/ifma/half_rows.hpp"
#include "field/words/serial.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <TowerDescription D, Kernels K, IfmaVector V>
class Lanes : public OneAtATime {
  using Radix = RadixOf<D, V>;
  using Convert = LaneConversion<D, K, V>;

 public:
  using Description = D;
  using Arithmetic = K;
  using Fp = typename Serial<D, K>::Fp;
  using Fq = typename Serial<D, K>::Fq;
  static constexpr std::size_t round_size = V::lane_count;
  static constexpr bool uses_doubles = false;
  using SideBySide = Batch<D, K, V>;

  template <Ring F, std::size_t N>
  using Row = LaneRow<D, V, degree_of<F>, N>;

  template <std::size_t Drift = 0, Ring F, std::size_t N>
  PAIREX_KERNEL static Row<F, N> load(const std::array<F, N>& elements) {
    const auto columns = arrange(elements, [](const Fp& x) { return Radix::split(x.words); });
    return {assemble<typename Row<F, N>::Value>(
        [&](std::size_t i) { return Convert::template from_words<Drift>(columns[i]); })};
  }

  template <std::size_t Drift = 0, std::size_t E, std::size_t N, InLanes R = LaneRow<D, V, E, N>>
  PAIREX_KERNEL static std::array<typename R::template Element<Fp>, N> store(
      const LaneRow<D, V, E, N>& row) {
    const auto columns = tabulate<R::vectors>(
        [&](std::size_t i) { return Convert::template to_words<Drift>(flat_at(row, i)); });
    std::array<typename R::template Element<Fp>, N> elements{};
    for (std::size_t i = 0; i < N * E; ++i) {
      const std::size_t place = R::place(i / E, i % E);
      flat_at(elements, i) =
          Convert::element_at(columns[place / V::lane_count], place % V::lane_count);
    }
    return elements;
  }

  template <const auto& Elements>
  PAIREX_INLINE static auto constant() {
    static constexpr auto columns =
        arrange(Elements, [](const Fp& x) { return Radix::convert(x.words); });
    using R = decltype(load(Elements));
    return R{assemble<typename R::Value>([](std::size_t i)
                                             PAIREX_FLAT { return Convert::load(columns[i]); })};
  }

 private:
  /// Puts the limbs of each coefficient in the vector and the lane where its row keeps it.
  template <Ring F, std::size_t N, Callable<Fp> Split>
  static constexpr auto arrange(const std::array<F, N>& elements, Split split) {
    std::array<typename Convert::Columns, Row<F, N>::vectors> columns{};
    for (std::size_t i = 0; i < N * degree_of<F>; ++i) {
      const std::size_t place = Row<F, N>::place(i / degree_of<F>, i % degree_of<F>);
      Convert::put(columns[place / V::lane_count], place % V::lane_count,
                   split(coefficient(elements[i / degree_of<F>], i % degree_of<F>)));
    }
    return columns;
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
