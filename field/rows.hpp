// Rows let one formula serve every back end.
//
// A row is up to eight field elements that are worked on together. Rows add, subtract, multiply and
// reduce element by element. Any other step is a lambda f, which takes arrays and returns an array:
//
//   linear(f, rows...)     f adds, subtracts, and multiplies by small constants.
//   multiply(f, rows...)   f returns `product`s and `squared`s of such sums. They are not reduced.
//   reduce(f, wides...)    f is linear in unreduced products, and its results are reduced.
//   fused(f, rows...)      f chains several `linear`, + and - steps, and returns a row or an array
//                          of rows. Each result must go straight into a product or a reduction.
//
// In this file a row is an array, and f is simply called. In lanes/ a row lies across the lanes of
// a vector, and f runs at compile time to find the permutations that do the same work.
// docs/lanes.md follows one formula through both.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "field/flat.hpp"
#include "field/tower.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// A lambda that captures nothing.
template <class F>
concept RowFormula = std::is_empty_v<F> && requires { F{}; };

/// Marks a formula whose products are inlined whatever their size. That pays in a loop that has no
/// other formula, and so still fits the instruction cache.
template <RowFormula F>
struct AlwaysInlined : F {};
template <RowFormula F>
AlwaysInlined(F) -> AlwaysInlined<F>;

template <RowFormula F>
inline constexpr bool is_always_inlined = false;
template <RowFormula F>
inline constexpr bool is_always_inlined<AlwaysInlined<F>> = true;

/// A back end sets this for elements T if it defines `linear_by_limbs(formula, rows...)` on arrays
/// of them, which is then used for `linear`.
template <class T>
inline constexpr bool sums_limb_by_limb = false;

/// A back end sets this for a row R that leaves half of its lanes free. It then defines
/// `pack_halves(table)`, which moves the upper half of a table into the free lanes of the lower,
/// and `keep_half(is_lower, row)`, which keeps one of the two entries that a row then holds.
template <class R>
inline constexpr bool fills_half_of_lanes = false;

template <class T>
concept FieldElement = std::is_class_v<T> && Additive<T>;

template <FieldElement T, std::size_t N>
PAIREX_INLINE auto operator+(const std::array<T, N>& a, const std::array<T, N>& b) {
  return tabulate<N>([&](std::size_t i) PAIREX_FLAT { return a[i] + b[i]; });
}

template <FieldElement T, std::size_t N>
PAIREX_INLINE auto operator-(const std::array<T, N>& a, const std::array<T, N>& b) {
  return tabulate<N>([&](std::size_t i) PAIREX_FLAT { return a[i] - b[i]; });
}

template <FieldElement T, std::size_t N>
PAIREX_INLINE auto product(const std::array<T, N>& a, const std::array<T, N>& b) {
  return tabulate<N>([&](std::size_t i) PAIREX_FLAT { return product(a[i], b[i]); });
}

/// Applies any function of one element to each.
template <FieldElement T, std::size_t N, class Function>
PAIREX_INLINE auto each(Function function, const std::array<T, N>& row) {
  return tabulate<N>([&](std::size_t i) PAIREX_FLAT { return function(row[i]); });
}

template <FieldElement Wide, std::size_t N>
PAIREX_INLINE auto reduce(const std::array<Wide, N>& row) {
  return each([](const Wide& wide) PAIREX_FLAT { return reduce(wide); }, row);
}

template <RowFormula F, FieldElement... T, std::size_t... N>
PAIREX_INLINE auto linear(F formula, const std::array<T, N>&... rows) {
  if constexpr ((sums_limb_by_limb<T> && ...)) {
    return linear_by_limbs(formula, rows...);
  } else {
    return formula(rows...);
  }
}

template <RowFormula F, FieldElement... T, std::size_t... N>
PAIREX_INLINE auto fused(F steps, const std::array<T, N>&... rows) {
  return linear(steps, rows...);
}

/// Set for the elements of lanes/fma/, which has a `multiply` of its own.
template <class T>
inline constexpr bool multiplies_in_blocks = false;

template <RowFormula F, FieldElement... T, std::size_t... N>
  requires(!(multiplies_in_blocks<T> || ...))
PAIREX_INLINE auto multiply(F formula, const std::array<T, N>&... rows) {
  return formula(rows...);
}

template <RowFormula F, FieldElement Wide, std::size_t... N>
PAIREX_INLINE auto reduce(F formula, const std::array<Wide, N>&... rows) {
  return reduce(linear(formula, rows...));
}

/// Brings each element down to a small multiple of p. Lazily reduced elements need this where
/// linear steps feed each other with no product between them.
template <FieldElement T, std::size_t N>
PAIREX_INLINE void weak_reduce(std::array<T, N>& row) {
  for (std::size_t i = 0; i < N * degree_of<T>; ++i) weak_reduce(flat_at(row, i));
}

/// Besides these, a row has the operations at the top of this file.
template <class R>
concept Row = requires(R row, Mask condition) {
  { row + row } -> std::same_as<R>;
  { row - row } -> std::same_as<R>;
  row = row;
  weak_reduce(row);
  assign_if(condition, row, row);
};

template <Row R>
PAIREX_INLINE R times_each(const R& a, const R& b) {
  return reduce(product(a, b));
}

/// The products of rows 0 and 1, of rows 2 and 3, and so on. A layout may run them as one long row.
template <Row R, std::size_t N>
PAIREX_INLINE auto products_in_pairs(const std::array<R, N>& rows) {
  return tabulate<N / 2>([&](std::size_t i)
                             PAIREX_FLAT { return product(rows[2 * i], rows[2 * i + 1]); });
}

/// The p-th power of each element of a row over Fq.
template <TowerDescription D, Row R>
PAIREX_INLINE R frobenius_each(const R& row) {
  if constexpr (Tower<D>::e == 2) {
    constexpr auto conjugates = []<Additive T, std::size_t N>(const std::array<T, N>& a) {
      return tabulate<N>([&](std::size_t i) { return conjugate(a[i]); });
    };
    return linear(conjugates, row);
  } else {
    return each([](const auto& a) { return frobenius<D>(a); }, row);
  }
}

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
