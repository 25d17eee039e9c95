// Rows: how one formula serves every back end.
//
// A row is up to eight field elements that are worked on together. Rows add, subtract, multiply and
// reduce element by element. Anything else is a lambda that takes arrays and returns an array:
//
//   linear(f, rows...)     f adds, subtracts, and multiplies by small constants
//   fused(f, rows...)      f makes a row or an array of rows from rows, by `linear`, + and -;
//                          each goes straight to a product or a reduction
//   multiply(f, rows...)   f returns `product`s and `squared`s of such terms, as a wide row
//   reduce(f, wides...)    f is linear
//
// Here a row is an array and f is simply called. In lanes/ a row lies across the lanes of a vector,
// and f is run at compile time to find the permutations that do the same.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <type_traits>

#include "field/fp.hpp"
#include "field/tower.hpp"

namespace pairex::detail {

/// A lambda that captures nothing.
template <class F>
concept Formula = std::is_empty_v<F> && std::default_initializable<F>;

/// A formula of a law that has no others in its loop, and so has room to be inlined at any size.
template <Formula F>
struct Sole : F {
  static constexpr bool is_sole = true;
};
template <Formula F>
Sole(F) -> Sole<F>;

/// Where rows live. It has `Row<F, N>` for F its `Fp` or `Fq`, and `load` and `store` to go from
/// and to arrays. It runs `width` independent operations at once, and `SideBySide` is the widest
/// layout of its back end. In that one, rows are arrays.
template <class L>
concept Layout =
    Ring<typename L::Fp> && Ring<typename L::Fq> && TowerDescription<typename L::Description>;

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
template <FieldElement T, std::size_t N, std::invocable<T> Function>
PAIREX_INLINE auto each(Function function, const std::array<T, N>& row) {
  return tabulate<N>([&](std::size_t i) PAIREX_FLAT { return function(row[i]); });
}

template <FieldElement Wide, std::size_t N>
PAIREX_INLINE auto reduce(const std::array<Wide, N>& row) {
  return each([](const Wide& wide) PAIREX_FLAT { return reduce(wide); }, row);
}

template <Formula F, FieldElement... T, std::size_t... N>
PAIREX_INLINE auto linear(F formula, const std::array<T, N>&... rows) {
  if constexpr (requires { limb_by_limb(formula, rows...); }) {
    return limb_by_limb(formula, rows...);
  } else {
    return formula(rows...);
  }
}

template <Formula F, FieldElement... T, std::size_t... N>
PAIREX_INLINE auto fused(F steps, const std::array<T, N>&... rows) {
  return linear(steps, rows...);
}

template <Formula F, FieldElement... T, std::size_t... N>
PAIREX_INLINE auto multiply(F formula, const std::array<T, N>&... rows) {
  return formula(rows...);
}

template <Formula F, FieldElement Wide, std::size_t... N>
PAIREX_INLINE auto reduce(F formula, const std::array<Wide, N>&... rows) {
  return reduce(linear(formula, rows...));
}

/// Lanes need this where linear rounds feed each other without a product between them.
template <FieldElement T, std::size_t N>
PAIREX_INLINE void tighten(std::array<T, N>& row) {
  if constexpr (requires { tightened(coefficient(row[0], 0)); }) {
    for (T& a : row) a = assemble<T>([&](std::size_t i) { return tightened(coefficient(a, i)); });
  }
}

template <class R>
concept Row = std::copyable<R> && requires(R row, Mask condition) {
  tighten(row);
  assign_if(condition, row, row);
};

template <Row R>
PAIREX_INLINE R times_each(const R& a, const R& b) {
  return reduce(product(a, b));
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

/// What the layouts have in common whose rows are arrays.
template <TowerDescription D, Kernels K, Ring Ground>
struct ArrayRows {
  using Description = D;
  using Fp = Ground;
  using Fq = FqOver<D, Fp>;
  using Arithmetic = K;
  static constexpr bool has_lanes = false;

  template <Ring F, std::size_t N>
  using Row = std::array<F, N>;

  template <Ring F, std::size_t N>
  static constexpr Row<F, N> load(const std::array<F, N>& elements) {
    return elements;
  }
  template <Ring F, std::size_t N>
  static constexpr std::array<F, N> store(const Row<F, N>& row) {
    return row;
  }
  /// `load`, for elements known at compile time.
  template <const auto& Elements>
  static constexpr const auto& constant() {
    return Elements;
  }
};

/// What the layouts have in common that run one operation at a time.
struct OneAtATime {
  static constexpr std::size_t width = 1;

  /// One lane of a T, as it waits in memory for any lane of a later operation.
  template <std::copyable T>
  using Parked = T;
  template <std::copyable T>
  static void park(const std::array<T*, 1>& places, const T& value) {
    *places[0] = value;
  }
  template <std::copyable T>
  static T fetch(const std::array<T*, 1>& places) {
    return *places[0];
  }
};

/// Arrays of elements on 64-bit words.
template <TowerDescription D, Kernels K>
struct Serial : ArrayRows<D, K, Fp<D::p, K>>, OneAtATime {
  using SideBySide = Serial;
};

/// What each operation of a layout has.
template <std::copyable T, Layout L>
using PerLane = std::array<T, L::width>;

/// Puts one value in each lane. `Stored` is an array of words, as those of the serial `Plain`.
template <std::copyable Plain, Layout L, std::copyable Stored>
PAIREX_INLINE Plain join_lanes(const PerLane<Stored, L>& stored) {
  if constexpr (L::width == 1) {
    return std::bit_cast<Plain>(stored[0]);
  } else {
    return L::template join<Plain>(stored);
  }
}

template <std::copyable Stored, Layout L, std::copyable Plain>
PAIREX_INLINE PerLane<Stored, L> split_lanes(const Plain& plain) {
  if constexpr (L::width == 1) {
    return {std::bit_cast<Stored>(plain)};
  } else {
    return L::split(plain);
  }
}

}  // namespace pairex::detail
