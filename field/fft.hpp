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

#include <array>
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
  /// It loads values and factors, one for each lane, and stores values. Their type `F` needs only
  /// the product of a value and a factor, and the sum and difference of a value and such a product.
  using Residues = typename L::template FftResidues<M>;

 public:
  using F = typename Residues::F;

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
        tree[place] = Residues::load_factor(
            places(roots, row * blocks + place - blocks, rows_apart * blocks));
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
    const F factor =
        scale != nullptr ? Residues::load_factor(places<const S>({scale, 1}, 0, 0)) : F::one();
    Buffer memory(length * sizeof(F));
    const auto x = memory.as<F>();

    for (std::size_t line = pass.first; line < pass.first + pass.count; line += width) {
      const std::size_t start = line * lanes_apart;
      for (std::size_t i = 0; i < length; ++i) {
        for (std::size_t lane = 0; lane < width && i + 8 < length && !pass.is_on_rows; ++lane)
          __builtin_prefetch(&values[start + (i + 8) * items_apart + lane]);
        x[i] = Residues::load(places<const S>(values, start + i * items_apart, lanes_apart));
      }
      butterflies(x, table.as<F>().subspan(pass.is_on_rows ? tree_of_row(pass.shape, line) : 0),
                  !pass.is_on_rows);
      if (scale != nullptr) multiply(x, factor);
      for (std::size_t i = 0; i < length; ++i)
        Residues::store(places(values, start + i * items_apart, lanes_apart), x[i]);
    }
  }

 private:
  static std::size_t tree_of_row(FftShape shape, std::size_t row) {
    return shape.rows + row / width * shape.columns;
  }

  PAIREX_KERNEL static void multiply(std::span<F> x, const F& factor) {
    for (F& value : x) value = value * factor;
  }

  /// Goes depth first. In a column, the twiddle of the first level is 1.
  PAIREX_KERNEL static void butterflies(std::span<F> x, std::span<const F> tree, bool is_column) {
    for (std::size_t start = 0; start + 1 < x.size(); start += 2) {
      for (int level = std::countr_zero(x.size() + start); level > 0; --level) {
        const std::size_t half = std::size_t{1} << (level - 1), place = (x.size() + start) >> level;
        const auto depth = static_cast<std::size_t>(std::countr_zero(x.size()) - level);
        if (width > 1 && depth > 0 && depth % levels_between_reductions == 0)
          multiply(x.subspan(start, half), F::one());
        for (std::size_t i = start; i < start + half; ++i) {
          const F term = is_column && depth == 0 ? x[i + half] : x[i + half] * tree[place];
          x[i + half] = x[i] - term;
          x[i] = x[i] + term;
        }
      }
    }
  }

  template <class T>
  PAIREX_INLINE static std::array<T*, width> places(Strided<T> list, std::size_t first,
                                                    std::size_t apart) {
    return tabulate<width>([&](std::size_t lane)
                               PAIREX_FLAT { return &list[first + lane * apart]; });
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
