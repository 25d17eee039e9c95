// Eight independent elements of Fp, one in each lane. They stand in for one `Fp`, so every formula
// runs on them as written, with a condition for each lane.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "field/batch_inverse.hpp"
#include "field/lanes/lanes.hpp"

namespace pairex::detail {

template <TowerDescription D, Kernels K, Vector V, std::size_t Width = 1>
struct BatchFp {
  using Rows = Batch<D, K, V>;
  using Limbs = LaneFp<D, V, Width>;
  /// Sums need not carry where the curve's constants are small and its tower is low.
  static constexpr bool sums_carry = Radix52<D>::weight > 8 || Tower<D>::e > 2;
  using Each = std::array<Fp<D::p, K>, lane_count>;

  Limbs lanes;

  template <typename Prime<D::p>::Value Residue>
  PAIREX_KERNEL static constexpr BatchFp known() {
    return {Limbs::template known<Residue>()};
  }
  static constexpr BatchFp one() { return known<typename Prime<D::p>::Value{1}>(); }

  static BatchFp of(const Each& elements) { return {Lanes<D, K, V>::load(elements).value}; }
  [[nodiscard]] Each each() const {
    return Lanes<D, K, V>::store(LaneRow<D, V, 1, lane_count>{lanes});
  }

  PAIREX_KERNEL friend BatchFp operator+(const BatchFp& a, const BatchFp& b) {
    return settled(a.lanes + b.lanes);
  }
  PAIREX_KERNEL friend BatchFp operator-(const BatchFp& a, const BatchFp& b) {
    return settled(a.lanes - b.lanes);
  }
  PAIREX_KERNEL friend BatchFp operator-(const BatchFp& a) { return {-a.lanes}; }
  PAIREX_KERNEL friend void assign_if(const Condition auto& condition, BatchFp& target,
                                      const BatchFp& source) {
    assign_if(condition, target.lanes.limbs, source.lanes.limbs);
  }

  PAIREX_KERNEL friend Masks<lane_count> is_zero(const BatchFp& a) {
    return across<lane_count>([each = a.each()](std::size_t i) { return is_zero(each[i]); });
  }
  PAIREX_KERNEL friend Masks<lane_count> is_odd(const BatchFp& a) {
    return across<lane_count>([each = a.each()](std::size_t i) { return is_odd(each[i]); });
  }
  PAIREX_KERNEL friend Masks<lane_count> is_square(const BatchFp& a) {
    return across<lane_count>([each = a.each()](std::size_t i) { return is_square(each[i]); });
  }
  PAIREX_KERNEL friend BatchFp inverse(const BatchFp& a) {
    Each inverses{};
    batch_inverse<Fp<D::p, K>>(inverses, a.each());
    return of(inverses);
  }
  friend BatchFp tightened(const BatchFp& a) { return {tightened(a.lanes)}; }

 private:
  PAIREX_INLINE static BatchFp settled(const Limbs& sum) {
    if constexpr (!sums_carry) {
      return {Limbs::build([&](std::size_t i) PAIREX_FLAT { return sum.limbs[i]; })};
    } else {
      return {carried(sum)};
    }
  }
};

template <TowerDescription D, Kernels K, Vector V>
PAIREX_INLINE BatchFp<D, K, V, 2> product(const BatchFp<D, K, V>& a, const BatchFp<D, K, V>& b) {
  return {product(a.lanes, b.lanes)};
}

template <TowerDescription D, Kernels K, Vector V>
PAIREX_INLINE BatchFp<D, K, V> operator*(const BatchFp<D, K, V>& a, const BatchFp<D, K, V>& b) {
  return {a.lanes * b.lanes};
}

template <TowerDescription D, Kernels K, Vector V>
PAIREX_INLINE BatchFp<D, K, V> square_repeatedly(const BatchFp<D, K, V>& a, std::size_t count) {
  return {square_repeatedly(a.lanes, count)};
}

template <TowerDescription D, Kernels K, Vector V>
PAIREX_INLINE BatchFp<D, K, V> square(const BatchFp<D, K, V>& a) {
  return square_repeatedly(a, 1);
}

template <TowerDescription D, Kernels K, Vector V, std::size_t Width = 1>
using BatchFp2 = Extension<BatchFp<D, K, V, Width>, typename Tower<D>::U>;

template <TowerDescription D, Kernels K, Vector V>
  requires(Tower<D>::U::degree == 2)
PAIREX_INLINE BatchFp2<D, K, V, 2> product(const BatchFp2<D, K, V>& x, const BatchFp2<D, K, V>& y) {
  return quadratic_product<BatchFp2<D, K, V, 2>>(x.c[0].lanes, x.c[1].lanes, y.c[0].lanes,
                                                 y.c[1].lanes);
}

template <TowerDescription D, Kernels K, Vector V>
  requires(Tower<D>::U::degree == 2 && D::beta == -1)
PAIREX_INLINE BatchFp2<D, K, V, 2> squared(const BatchFp2<D, K, V>& x) {
  return complex_square<BatchFp2<D, K, V, 2>>(x.c[0].lanes, x.c[1].lanes);
}

template <TowerDescription D, Kernels K, Vector V>
PAIREX_INLINE BatchFp<D, K, V, 2> squared(const BatchFp<D, K, V>& a) {
  return {squared(a.lanes)};
}

template <TowerDescription D, Kernels K, Vector V>
PAIREX_INLINE BatchFp<D, K, V> reduce(const BatchFp<D, K, V, 2>& wide) {
  return {reduce(wide.lanes)};
}

template <Vector V>
struct OneLimb {
  V lanes = V::splat(0);

  PAIREX_INLINE friend OneLimb operator+(const OneLimb& a, const OneLimb& b) {
    return {a.lanes + b.lanes};
  }
  PAIREX_INLINE friend OneLimb operator-(const OneLimb& a, const OneLimb& b) {
    return {a.lanes - b.lanes};
  }
  PAIREX_INLINE friend OneLimb operator-(const OneLimb& a) { return OneLimb{} - a; }
};

/// An array, or an array of arrays, with `Leaf` for its elements.
template <class T, Additive Leaf>
struct Refilled {
  using Type = Leaf;
  static void put(Leaf& whole, std::size_t limb, const T& slice) {
    for (std::size_t i = 0; i < 2; ++i) whole.c[i].lanes.limbs[limb] = slice.c[i].lanes;
  }
};
template <std::copyable T, std::size_t N, Additive Leaf>
struct Refilled<std::array<T, N>, Leaf> {
  using Type = std::array<typename Refilled<T, Leaf>::Type, N>;
  static void put(Type& whole, std::size_t limb, const std::array<T, N>& slice) {
    for_each_index<N>([&](std::size_t i) { Refilled<T, Leaf>::put(whole[i], limb, slice[i]); });
  }
};

/// A linear formula on one limb of everything at a time, so that its inner sums stay in registers.
template <Formula F, TowerDescription D, Kernels K, Vector V, std::size_t Width, std::size_t... N>
  requires(!BatchFp<D, K, V>::sums_carry)
PAIREX_KERNEL __attribute__((flatten)) auto limb_by_limb(
    F formula, const std::array<BatchFp2<D, K, V, Width>, N>&... rows) ->
    typename Refilled<std::invoke_result_t<F, std::array<FqOver<D, OneLimb<V>>, N>...>,
                      BatchFp2<D, K, V, Width>>::Type {
  const auto at = [&](std::size_t limb) {
    return formula(tabulate<N>([&](std::size_t i) {
      return FqOver<D, OneLimb<V>>{
          {{{rows[i].c[0].lanes.limbs[limb]}, {rows[i].c[1].lanes.limbs[limb]}}}};
    })...);
  };
  using Whole = Refilled<decltype(at(0)), BatchFp2<D, K, V, Width>>;
  typename Whole::Type result;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  for (std::size_t limb = 0; limb < LaneFp<D, V, Width>::size; ++limb)
    Whole::put(result, limb, at(limb));
  return result;
}

}  // namespace pairex::detail
