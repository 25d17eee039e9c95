// The operations of field/rows.hpp on arrays of `LimbFp`, whose products run in blocks of four.
//
// In a block, each element has one lane, and the tower's own formulas multiply them. Two elements
// that are left over take two lanes each, one for either half. docs/lanes.md has an example.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "field/lanes/fma/limb_fp.hpp"
#include "field/lanes/fma/products.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// Elements `first` to `first` + 3 of a row.
template <class Elements>
PAIREX_INLINE auto four_of(Elements& row, std::size_t first) {
  return tabulate<4>([&](std::size_t lane)
                         PAIREX_FLAT { return &row[std::min(first + lane, row.size() - 1)]; });
}

/// For elements `first` and `first` + 1, their halves `Even` and `Odd`.
template <std::size_t Even = 0, std::size_t Odd = 1, class Elements>
PAIREX_INLINE auto halves_of(Elements& row, std::size_t first) {
  return tabulate<4>([&](std::size_t lane) PAIREX_FLAT {
    return &row[std::min(first + lane / 2, row.size() - 1)].c[lane % 2 == 0 ? Even : Odd];
  });
}

/// Four of all the coefficients of a row, in Fp.
template <class Elements>
PAIREX_INLINE auto coefficients_of(Elements& row, std::size_t first) {
  constexpr std::size_t last = Flat<std::remove_const_t<Elements>>::size - 1;
  return tabulate<4>([&](std::size_t lane)
                         PAIREX_FLAT { return &flat_at(row, std::min(first + lane, last)); });
}

// ---- Products

/// The factors of a row of products, which are computed only once it is known whether their
/// results are reduced at once.
template <OnLimbs T, auto Kinds>
struct PendingRow {
  static constexpr std::size_t size = Kinds.size();
  std::array<std::array<T, size>, 2> factors;
};

/// Whether T is Fp[i], with i^2 = -1.
template <class T>
inline constexpr bool is_complex = false;
template <class T, ExtensionParameters S>
inline constexpr bool is_complex<Extension<T, S>> =
    degree_of<Extension<T, S>> == 2 && S::gamma_is_minus_one;

/// Four products, each in one lane.
template <ProductKind Kind, OnLimbs T>
PAIREX_INLINE auto block_product(const Four<const T>& a, const Four<const T>& b) {
  if constexpr (Kind == ProductKind::square) {
    return squared(to_lanes(a));
  } else if constexpr (Kind == ProductKind::scaling) {
    return product(
        to_lanes(a),
        to_lanes(tabulate<4>([&](std::size_t i) PAIREX_FLAT { return &coefficient(*b[i], 0); })));
  } else if constexpr (degree_of<T> == 1) {
    return product(to_digits(a, 0), to_digits(b, 0));
  } else if constexpr (is_complex<T>) {
    using Wide = decltype(product(to_lanes(a), to_lanes(b)));
    return complex_product<Wide>(to_digits(a, 0), to_digits(a, 1), to_digits(b, 0),
                                 to_digits(b, 1));
  } else {
    return product(to_lanes(a), to_lanes(b));
  }
}

/// Two products in a quadratic extension, as (a0 + a1 t) b = a0 b + a1 (b t).
template <ProductKind Kind, OnLimbs T, ExtensionParameters S, class Elements>
PAIREX_INLINE auto paired_product(std::type_identity<Extension<T, S>> /*type*/, const Elements& a,
                                  const Elements& b, std::size_t first) {
  const std::size_t second = std::min(first + 1, a.size() - 1);
  if constexpr (Kind == ProductKind::scaling) {
    constexpr ProductKind of_halves = degree_of<T> == 1 ? ProductKind::general : Kind;
    return block_product<of_halves>(halves_of(a, first), halves_of<0, 0>(b, first));
  } else if constexpr (Kind == ProductKind::square && S::gamma_is_minus_one) {
    // (a0 + a1 i)^2 = (a0 + a1)(a0 - a1) + 2 a0 a1 i.
    const auto &x = a[first].c, &y = a[second].c;
    const std::array sums{x[0] + x[1], x[0] + x[0], y[0] + y[1], y[0] + y[0]};
    const std::array differences{x[0] - x[1], y[0] - y[1]};
    return block_product<ProductKind::general>(four_of(sums, 0),
                                               {differences.data(), &x[1], &differences[1], &y[1]});
  } else {
    const std::array wrapped{S::times_gamma(b[first].c[1]), S::times_gamma(b[second].c[1])};
    return block_product<ProductKind::general>(halves_of<0, 0>(a, first), halves_of(b, first)) +
           block_product<ProductKind::general>(
               halves_of<1, 1>(a, first),
               {wrapped.data(), b[first].c.data(), &wrapped[1], b[second].c.data()});
  }
}

/// Writes the block of products that starts at `First`.
template <auto Kinds, std::size_t First, class Results, class Elements, class Finish>
PAIREX_INLINE void put_block(Results& results, const Elements& a, const Elements& b,
                             Finish finish) {
  using T = std::remove_cvref_t<decltype(a[0])>;
  constexpr std::size_t count = std::min<std::size_t>(4, Kinds.size() - First);
  constexpr bool is_uniform =
      std::count(&Kinds[First], &Kinds[First] + count, Kinds[First]) == count;
  constexpr ProductKind kind = is_uniform ? Kinds[First] : ProductKind::general;
  if constexpr (count <= 2 && degree_of<T> % 2 == 0) {
    from_lanes(halves_of(results, First),
               finish(paired_product<kind>(std::type_identity<T>(), a, b, First)));
  } else {
    from_lanes(four_of(results, First),
               finish(block_product<kind>(four_of(a, First), four_of(b, First))));
  }
}

/// Writes the products of two rows. `finish` is applied to each block while it is still in lanes.
template <auto Kinds, class Results, class Elements, class Finish>
PAIREX_INLINE void put_blocks(Results& results, const Elements& a, const Elements& b,
                              Finish finish) {
  for_each_index<(Kinds.size() + 3) / 4>([&]<std::size_t Block>(Index<Block>) PAIREX_FLAT {
    put_block<Kinds, 4 * Block>(results, a, b, finish);
  });
}

inline constexpr auto unreduced = [](const auto& wide) PAIREX_FLAT -> auto& { return wide; };

template <auto Kinds, OnLimbs T, std::size_t N>
PAIREX_KERNEL auto wide_products(const std::array<T, N>& a, const std::array<T, N>& b) {
  std::array<WithWidth<T, 2>, N> results;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  put_blocks<Kinds>(results, a, b, unreduced);
  return results;
}

/// The rows `first[0]`, `first[Step]` and so on, seen as one row of `Size` elements.
template <class R, std::size_t Step, std::size_t Size>
struct JoinedRows {
  R* first;

  static constexpr std::size_t size() { return Size; }
  PAIREX_INLINE auto& operator[](std::size_t i) const {
    return first[i / std::tuple_size_v<R> * Step][i % std::tuple_size_v<R>];
  }
};

/// Two rows of six fill three blocks, where each alone would leave one half empty.
template <OnLimbs T, std::size_t Size, std::size_t N>
PAIREX_KERNEL auto products_in_pairs(const std::array<std::array<T, Size>, N>& rows) {
  constexpr std::size_t count = N / 2 * Size;
  using Results = std::array<WithWidth<T, 2>, Size>;
  using Factors = JoinedRows<const std::array<T, Size>, 2, count>;
  std::array<Results, N / 2> results;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const JoinedRows<Results, 1, count> all{results.data()};
  put_blocks<std::array<ProductKind, count>{}>(all, Factors{rows.data()}, Factors{&rows[1]},
                                               unreduced);
  return results;
}

/// A stand-in for Fp on which a formula runs at compile time, to show the kinds of its products.
struct Blank {
  friend constexpr Blank operator+(Blank, Blank) { return {}; }
  friend constexpr Blank operator-(Blank, Blank) { return {}; }
  friend constexpr Blank operator-(Blank) { return {}; }
};

template <>
inline constexpr bool defers_products<Blank> = true;

template <RowFormula F, OnLimbs T, std::size_t N, Row... Rows>
PAIREX_INLINE auto multiply(F /*formula*/, const std::array<T, N>& first, const Rows&... rest) {
  constexpr auto traced = F{}(Over<std::array<T, N>, Blank>{}, Over<Rows, Blank>{}...);
  constexpr auto kinds = tabulate<traced.size()>([&](std::size_t i) { return traced[i].kind; });
  constexpr auto factors = [](const auto&... slices) PAIREX_FLAT {
    const auto named = F{}(slices...);
    constexpr std::size_t size = std::tuple_size_v<decltype(named)>;
    return std::array{tabulate<size>([&](std::size_t i) PAIREX_FLAT { return named[i].left; }),
                      tabulate<size>([&](std::size_t i) PAIREX_FLAT { return named[i].right; })};
  };
  return PendingRow<T, kinds>{linear(factors, first, rest...)};
}

template <OnLimbs T, std::size_t N>
PAIREX_INLINE auto product(const std::array<T, N>& a, const std::array<T, N>& b) {
  return wide_products<std::array<ProductKind, N>{}>(a, b);
}

// ---- Reduction

template <OnLimbs T, auto Kinds>
PAIREX_KERNEL std::array<T, Kinds.size()> reduce(const PendingRow<T, Kinds>& row) {
  std::array<T, Kinds.size()> results;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  put_blocks<Kinds>(results, row.factors[0], row.factors[1],
                    [](const auto& wide) PAIREX_FLAT { return reduce(wide); });
  return results;
}

template <OnLimbs Wide, std::size_t N>
PAIREX_KERNEL auto reduce(const std::array<Wide, N>& row) {
  std::array<WithWidth<Wide, 1>, N> reduced;  // NOLINT(*-member-init)
  PAIREX_UNROLL
  for (std::size_t first = 0; first < N * degree_of<Wide>; first += 4)
    from_lanes(coefficients_of(reduced, first), reduce(to_lanes(coefficients_of(row, first))));
  return reduced;
}

/// Unreduced values have twice the limbs to transpose, so the formula runs before the reduction
/// only if that leaves fewer vectors to reduce.
template <RowFormula F, OnLimbs... T, auto... Kinds>
PAIREX_INLINE auto reduce(F formula, const PendingRow<T, Kinds>&... rows) {
  using Result = ResultOf<F, std::array<Over<T, Blank>, Kinds.size()>...>;
  if constexpr ((Flat<Result>::size + 3) / 4 < (((Kinds.size() * degree_of<T> + 3) / 4) + ...)) {
    return reduce(linear(formula, wide_products<Kinds>(rows.factors[0], rows.factors[1])...));
  } else {
    return linear(formula, reduce(rows)...);
  }
}

template <OnLimbs T, std::size_t N>
PAIREX_KERNEL void weak_reduce(std::array<T, N>& row) {
  PAIREX_UNROLL
  for (std::size_t first = 0; first < N * degree_of<T>; first += 4) {
    auto lanes = to_lanes(coefficients_of(std::as_const(row), first));
    weak_reduce(lanes);
    from_lanes(coefficients_of(row, first), lanes);
  }
}

template <OnLimbs T, std::size_t N, class Function>
PAIREX_INLINE std::array<T, N> each(Function function, const std::array<T, N>& row) {
  std::array<T, N> images;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  for (std::size_t first = 0; first < N; first += 4)
    from_lanes(four_of(images, first), function(to_lanes(four_of(row, first))));
  return images;
}

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
