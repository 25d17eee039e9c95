// The `Layout` of rows in lanes, and the way to it and back.
#pragma once

#include <array>
#include <cstddef>

#include "field/lanes/lane_table.hpp"

namespace pairex::detail {

template <TowerDescription D, Kernels K, Vector V>
struct Batch;

template <TowerDescription D, Kernels K, Vector V>
class Lanes : public OneAtATime {
  using Radix = Radix52<D>;
  using Field = Prime<D::p>;
  using Limbs = LaneFp<D, V>;
  using Columns = std::array<LaneWords, Radix::limbs>;  // limb by limb, as in a `LaneFp`
  static constexpr std::size_t word_form_bits = Field::words * word_bits;

 public:
  using Description = D;
  using Arithmetic = K;
  using Fp = typename Serial<D, K>::Fp;
  using Fq = typename Serial<D, K>::Fq;
  static constexpr bool has_lanes = true;
  using SideBySide = Batch<D, K, V>;

  template <Ring F, std::size_t N>
  using Row = LaneRow<D, V, degree_of<F>, N>;

  template <Ring F, std::size_t N>
  PAIREX_KERNEL static Row<F, N> load(const std::array<F, N>& elements) {
    const auto columns = arrange(elements, [](const Fp& x) { return Radix::split(x.words); });
    return {assemble<typename Row<F, N>::Value>(
        [&](std::size_t i) { return converted(from_columns(columns[i])); })};
  }

  template <std::size_t E, std::size_t N>
  PAIREX_KERNEL static auto store(const LaneRow<D, V, E, N>& row) {
    using R = LaneRow<D, V, E, N>;
    const auto columns =
        tabulate<R::vectors>([&](std::size_t i) { return to_columns(coefficient(row.value, i)); });
    std::array<typename R::template Element<Fp>, N> elements{};
    for (std::size_t n = 0; n < N; ++n) {
      elements[n] = assemble<typename R::template Element<Fp>>([&](std::size_t c) {
        const std::size_t place = R::place(n, c);
        return element_at(columns[place / lane_count], place % lane_count);
      });
    }
    return elements;
  }

  /// `load`, for elements known at compile time.
  template <const auto& Elements>
  PAIREX_INLINE static auto constant() {
    static constexpr auto columns = arrange(Elements, [](const Fp& x) {
      Words<Field::words> words{};
      PortableKernels::reduce(words, multiply_low<2 * Field::words>(x.words, r), Field::modulus);
      return Radix::split(words);
    });
    using R = decltype(load(Elements));
    return R{assemble<typename R::Value>([](std::size_t i)
                                             PAIREX_FLAT { return from_columns(columns[i]); })};
  }

 private:
  static constexpr auto r = Field::power_of_two(Radix::bits);

  template <Ring F, std::size_t N, std::invocable<Fp> Split>
  static constexpr auto arrange(const std::array<F, N>& elements, Split split) {
    std::array<Columns, Row<F, N>::vectors> columns{};
    for (std::size_t i = 0; i < N * degree_of<F>; ++i) {
      const std::size_t place = Row<F, N>::place(i / degree_of<F>, i % degree_of<F>);
      const auto limbs = split(coefficient(elements[i / degree_of<F>], i % degree_of<F>));
      PAIREX_UNROLL
      for (std::size_t j = 0; j < limbs.size(); ++j) {
        columns[place / lane_count][j][place % lane_count] = limbs[j];
      }
    }
    return columns;
  }

  PAIREX_INLINE static Limbs from_columns(const Columns& columns) {
    return Limbs::build([&](std::size_t i)
                            PAIREX_FLAT { return V::load(columns[i], Radix::largest[i]); });
  }

  PAIREX_KERNEL static Limbs converted(const Limbs& on_words) {
    static constexpr auto scale =
        Radix::split(Field::power_of_two(2 * Radix::bits - word_form_bits));
    return on_words * Limbs::splat(scale);
  }

  /// Non-negative numbers that `Fp`'s own reduction turns into the elements.
  PAIREX_KERNEL static Columns to_columns(const Limbs& a) {
    static constexpr auto scale = Radix::split(Field::r_squared);
    const Factor<D, V> digits = digits_of(a * Limbs::splat(scale));
    return tabulate<Radix::limbs>(
        [&](std::size_t i) { return low_bits(digits.digits[i]).store(); });
  }

  PAIREX_KERNEL static Fp element_at(const Columns& columns, std::size_t lane) {
    detail::Fp<D::p, K, 2> wide{};
    PAIREX_UNROLL
    for (std::size_t i = 0; i < Radix::limbs; ++i) {
      const std::size_t word = i * limb_bits / word_bits;
      const std::size_t shift = i * limb_bits % word_bits;
      if (word < wide.words.size()) wide.words[word] |= columns[i][lane] << shift;
      if (word + 1 < wide.words.size() && shift != 0) {
        wide.words[word + 1] |= columns[i][lane] >> (word_bits - shift);
      }
    }
    return reduce(wide);
  }
};

}  // namespace pairex::detail
