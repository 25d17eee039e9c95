// The fast Fourier transform modulo a prime, in place, from natural order to bit-reversed order.
//
// Cooley and Tukey's (1965) transform halves its blocks at each level. At any level, block number B
// takes each (a, b) to (a + T[B] b, a - T[B] b), where T lists the first n/2 powers of the root of
// unity in bit-reversed order.
//
// Seen as a matrix, the first levels work within each column and the others within each row. So
// there are two passes, each of which gives every lane a column or a row of its own. Those fit the
// cache, and no butterfly crosses between lanes.
#pragma once

#include <bit>
#include <cstddef>
#include <span>

#include "core/buffer.hpp"
#include "core/strided.hpp"
#include "field/fft_shape.hpp"
#include "field/layout.hpp"
#include "field/words/fp.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <PrimeModulus M, Layout L>
class Fft {
  static constexpr std::size_t width = L::width;
  using S = typename Prime<M::p>::Value;

 public:
  using F = typename L::template FpModulo<M>;

  /// In bytes. The table has one tree of twiddles for all columns, and then one for each set of
  /// rows. Place 2^j + b of a tree is for block b of level j.
  static std::size_t table_size(FftShape shape) {
    return (shape.rows + shape.rows / width * shape.columns) * sizeof(F);
  }

  /// `roots` is T.
  static void fill_table(Buffer& table, FftShape shape, Strided<const S> roots) {
    const auto fill = [&](std::span<F> tree, std::size_t row, std::size_t rows_apart) {
      for (std::size_t place = 1; place < tree.size(); ++place) {
        const std::size_t blocks = std::bit_floor(place);
        tree[place] = load<0>(roots, row * blocks + place - blocks, rows_apart * blocks);
      }
    };
    fill(table.as<F>().first(shape.rows), 0, 0);
    for (std::size_t row = 0; row < shape.rows; row += width)
      fill(table.as<F>().subspan(tree_of_row(shape, row), shape.columns), row, 1);
  }

  /// Also multiplies the results by `scale`, unless that is null.
  static void run(Strided<S> values, const Buffer& table, const FftPass& pass, const S* scale) {
    const auto [rows, columns] = pass.shape;
    const std::size_t length = pass.is_on_rows ? columns : rows;
    const std::size_t lanes_apart = pass.is_on_rows ? columns : 1;
    const std::size_t items_apart = pass.is_on_rows ? 1 : columns;
    const F factor = scale != nullptr ? load<0>({scale, 1}, 0, 0) : F::one();
    Buffer memory(length * sizeof(F));
    const auto x = memory.as<F>();

    for (std::size_t line = pass.first; line < pass.first + pass.count; line += width) {
      const std::size_t start = line * lanes_apart;
      for (std::size_t i = 0; i < length; ++i) {
        if (i + 8 < length) __builtin_prefetch(&values[start + (i + 8) * items_apart]);
        x[i] = load<1>(values, start + i * items_apart, lanes_apart);
      }
      // The first twiddle of a column is 1 at every level. Each product that is left out lets lazy
      // sums double, so only the three that save the most are.
      butterflies(x, table.as<F>().subspan(pass.is_on_rows ? tree_of_row(pass.shape, line) : 0),
                  pass.is_on_rows ? 0 : 4);
      for (std::size_t i = 0; i < length; ++i) {
        if (scale != nullptr) x[i] = x[i] * factor;
        store(values, start + i * items_apart, lanes_apart, x[i]);
      }
    }
  }

 private:
  static std::size_t tree_of_row(FftShape shape, std::size_t row) {
    return shape.rows + row / width * shape.columns;
  }

  /// Goes depth first. Places that are powers of 2 up to `last_one` hold the twiddle 1.
  PAIREX_KERNEL static void butterflies(std::span<F> x, std::span<const F> tree,
                                        std::size_t last_one) {
    for (std::size_t start = 0; start + 1 < x.size(); start += 2) {
      for (int level = std::countr_zero(x.size() + start); level > 0; --level) {
        const std::size_t half = std::size_t{1} << (level - 1), place = (x.size() + start) >> level;
        const bool is_one = start == 0 && place <= last_one;
        for (std::size_t i = start; i < start + half; ++i) {
          const F term = is_one ? x[i + half] : x[i + half] * tree[place];
          x[i + half] = x[i] - term;
          x[i] = x[i] + term;
        }
      }
    }
  }

  /// The transform is linear, so the values keep a drift of 1: see lanes/conversion.hpp.
  template <std::size_t Drift>
  PAIREX_KERNEL static F load(Strided<const S> list, std::size_t first, std::size_t apart) {
    if constexpr (width == 1) {
      return {list[first]};
    } else {
      return F::template of<Drift>(tabulate<width>([&](std::size_t lane) {
        return typename F::Each::value_type{list[first + lane * apart]};
      }));
    }
  }

  PAIREX_KERNEL static void store(Strided<S> list, std::size_t first, std::size_t apart,
                                  const F& a) {
    if constexpr (width == 1) {
      list[first] = a.words;
    } else {
      const auto each = a.template each<1>();
      for (std::size_t lane = 0; lane < width; ++lane)
        list[first + lane * apart] = each[lane].words;
    }
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
