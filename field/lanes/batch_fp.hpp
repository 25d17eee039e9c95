// Independent residues, one in each lane. Together they stand in for one `Fp`, so every formula
// runs on them as it is written, with a condition for each lane. The products come from ifma/ or
// fma/.
#pragma once

#include <array>
#include <cstddef>

#include "field/batch_inverse.hpp"
#include "field/lanes/conversion.hpp"
#include "field/lanes/limb_by_limb.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// Sums can skip their carries only if the formulas have small weights and Fq has degree 2.
template <PrimeModulus M>
inline constexpr bool sums_carry = false;
template <PrimeModulus M>
  requires TowerDescription<M>
inline constexpr bool sums_carry<M> = largest_weight<M> > 8 || Tower<M>::e > 2;

template <PrimeModulus M, Kernels K, Vector V, std::size_t Width = 1>
struct BatchFp {
  using Limbs = LaneFp<M, V, Width>;
  using OneLimb = typename Limbs::OneLimb;
  using Each = std::array<Fp<M::p, K>, V::lane_count>;
  using Truths = Masks<V::lane_count>;
  static constexpr std::size_t size = Limbs::size;

  Limbs lanes;

  template <typename Prime<M::p>::Value Residue>
  PAIREX_KERNEL static constexpr BatchFp known() {
    return {Limbs::template known<Residue>()};
  }
  static constexpr BatchFp one() { return known<typename Prime<M::p>::Value{1}>(); }

  // conversion.hpp explains the drift.
  template <std::size_t Drift = 0>
  PAIREX_KERNEL static BatchFp of(const Each& elements) {
    typename Convert::Columns columns;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (std::size_t lane = 0; lane < V::lane_count; ++lane)
      Convert::put(columns, lane, Limbs::Radix::split(elements[lane].words));
    return {Convert::template from_words<Drift>(columns)};
  }
  template <std::size_t Drift = 0>
  [[nodiscard]] PAIREX_KERNEL Each each() const {
    const auto columns = Convert::template to_words<Drift>(lanes);
    return tabulate<V::lane_count>(
        [&](std::size_t lane) { return Convert::element_at(columns, lane); });
  }

  PAIREX_KERNEL friend BatchFp operator+(const BatchFp& a, const BatchFp& b) {
    return from_sum(a.lanes + b.lanes);
  }
  PAIREX_KERNEL friend BatchFp operator-(const BatchFp& a, const BatchFp& b) {
    return from_sum(a.lanes - b.lanes);
  }
  PAIREX_KERNEL friend BatchFp operator-(const BatchFp& a) { return {-a.lanes}; }
  PAIREX_KERNEL friend void assign_if(const Condition auto& condition, BatchFp& target,
                                      const BatchFp& source) {
    assign_if(condition, target.lanes.limbs, source.lanes.limbs);
  }

  // These go through words, one lane at a time.
  PAIREX_KERNEL friend Truths is_zero(const BatchFp& a) {
    return across<V::lane_count>([each = a.each()](std::size_t i) { return is_zero(each[i]); });
  }
  PAIREX_KERNEL friend Truths is_odd(const BatchFp& a) {
    return across<V::lane_count>([each = a.each()](std::size_t i) { return is_odd(each[i]); });
  }
  PAIREX_KERNEL friend Truths is_square(const BatchFp& a) {
    return across<V::lane_count>([each = a.each()](std::size_t i) { return is_square(each[i]); });
  }
  PAIREX_KERNEL friend BatchFp inverse(const BatchFp& a) {
    Each inverses{};
    batch_inverse<Fp<M::p, K>>(inverses, a.each());
    return of(inverses);
  }

  PAIREX_INLINE friend void weak_reduce(BatchFp& a) { weak_reduce(a.lanes); }
  PAIREX_INLINE friend auto& limbs_of(BatchFp& a) { return a.lanes.limbs; }
  PAIREX_INLINE friend const auto& limbs_of(const BatchFp& a) { return a.lanes.limbs; }

 private:
  using Convert = LaneConversion<M, K, V>;

  PAIREX_INLINE static BatchFp from_sum(const Limbs& sum) {
    if constexpr (sums_carry<M>) {
      return {carried(sum)};
    } else {
      return {Limbs::build([&](std::size_t i) PAIREX_FLAT { return sum.limbs[i]; })};
    }
  }
};

template <PrimeModulus M, Kernels K, Vector V>
PAIREX_INLINE BatchFp<M, K, V, 2> product(const BatchFp<M, K, V>& a, const BatchFp<M, K, V>& b) {
  return {product(a.lanes, b.lanes)};
}

template <PrimeModulus M, Kernels K, Vector V>
PAIREX_INLINE BatchFp<M, K, V, 2> squared(const BatchFp<M, K, V>& a) {
  return {squared(a.lanes)};
}

template <PrimeModulus M, Kernels K, Vector V>
PAIREX_INLINE BatchFp<M, K, V> reduce(const BatchFp<M, K, V, 2>& wide) {
  return {reduce(wide.lanes)};
}

template <PrimeModulus M, Kernels K, Vector V>
PAIREX_INLINE BatchFp<M, K, V> operator*(const BatchFp<M, K, V>& a, const BatchFp<M, K, V>& b) {
  return {a.lanes * b.lanes};
}

template <PrimeModulus M, Kernels K, Vector V>
PAIREX_INLINE BatchFp<M, K, V> square_repeatedly(const BatchFp<M, K, V>& a, std::size_t count) {
  return {square_repeatedly(a.lanes, count)};
}

template <PrimeModulus M, Kernels K, Vector V>
PAIREX_INLINE BatchFp<M, K, V> square(const BatchFp<M, K, V>& a) {
  return square_repeatedly(a, 1);
}

// ---- Fp2

template <TowerDescription D, Kernels K, Vector V, std::size_t Width = 1>
using BatchFp2 = Extension<BatchFp<D, K, V, Width>, typename Tower<D>::U>;

template <TowerDescription D, Kernels K, Vector V>
  requires(Tower<D>::U::degree == 2 && (IfmaVector<V> || D::beta == -1))
PAIREX_INLINE BatchFp2<D, K, V, 2> product(const BatchFp2<D, K, V>& x, const BatchFp2<D, K, V>& y) {
  return quadratic_product<BatchFp2<D, K, V, 2>>(x.c[0].lanes, x.c[1].lanes, y.c[0].lanes,
                                                 y.c[1].lanes);
}

template <TowerDescription D, Kernels K, IfmaVector V>
  requires(Tower<D>::U::degree == 2 && D::beta == -1)
PAIREX_INLINE BatchFp2<D, K, V, 2> squared(const BatchFp2<D, K, V>& x) {
  return complex_square<BatchFp2<D, K, V, 2>>(x.c[0].lanes, x.c[1].lanes);
}

template <TowerDescription D, Kernels K, Vector V, std::size_t Width, ExtensionParameters S>
inline constexpr bool sums_limb_by_limb<Extension<BatchFp<D, K, V, Width>, S>> = !sums_carry<D>;

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
