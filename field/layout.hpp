// The contract between the formulas and a back end.
//
// A back end supplies a prime field and a *layout*, which says how rows of elements lie in memory
// or in vectors. Everything above field/ is written against the concepts here and nothing else.
//
// A row also has the four operations that rows.hpp describes, and `Flat` (flat.hpp) finds its
// elements of Fp. Rows that are arrays have both already. Three fast paths are off unless declared:
//
//   has_pair_kernels<Fp>      extension.hpp  one kernel adds both halves of an element of Fp2
//   sums_limb_by_limb<T>      rows.hpp       a linear formula runs on one limb at a time
//   fills_half_of_lanes<Row>  rows.hpp       two entries of a table can share their vectors
//
// It may also overload `product`, `products_in_pairs`, `squared`, `reduce`, `square_repeatedly` and
// `power` for its own types, with the same results.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>

#include "field/rows.hpp"
#include "field/words/kernels.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// Elements of Fp, one for each of the operations that run side by side. Each test gives a
/// `Condition` with a truth value for each of them.
template <class F>
concept PrimeField = Ring<F> && requires(F a, Mask condition) {
  { F::one() } -> std::same_as<F>;  // and `known<residue>()`, for any other constant
  { reduce(squared(a)) } -> std::same_as<F>;
  { inverse(a) } -> std::same_as<F>;  // zero gives zero
  { is_zero(a) } -> Condition;
  { is_odd(a) } -> Condition;
  { is_square(a) } -> Condition;
  assign_if(condition, a, a);
};

/// The words of N elements of Fp in Montgomery form, which is how the public types store them.
template <TowerDescription D, std::size_t N>
using StoredWords = std::array<Words<D::p.size()>, N>;

/// What every formula needs.
template <class L>
concept Layout =
    TowerDescription<typename L::Description> &&  // the curve's constants
    Kernels<typename L::Arithmetic> &&            // for work on words, such as recoding a scalar
    PrimeField<typename L::Fp> &&                 // with Fq, what rows are loaded from
    std::same_as<typename L::Fq, FqOver<typename L::Description, typename L::Fp>> &&
    Row<typename L::template Row<typename L::Fq, 6>> &&  // `Row<F, N>` holds N of Fp or of Fq
    requires(std::array<typename L::Fq, 6> plain, typename L::template Row<typename L::Fq, 6> row,
             std::array<StoredWords<typename L::Description, 1>, L::width> stored,
             typename L::Fp element) {
      // How many independent operations run at once. If several do, rows are arrays.
      { L::width } -> std::convertible_to<std::size_t>;
      // How many products of one row run side by side, for the cost of one.
      { L::round_size } -> std::convertible_to<std::size_t>;
      // Whether it computes in floating point, and so needs rounding to nearest.
      { L::uses_doubles } -> std::convertible_to<bool>;

      // Between arrays and rows. `constant<array>()` is `load` for an array known at compile time.
      { L::load(plain) } -> std::same_as<decltype(row)>;
      L::store(row);
      // The same with a drift, which spares products in a short formula: see lanes/conversion.hpp.
      L::template store<2>(L::template load<1>(plain));

      // Between the stored words of each operation and one element, or array, that holds them all.
      { L::template join<typename L::Fp>(stored) } -> std::same_as<typename L::Fp>;
      {
        L::template split<StoredWords<typename L::Description, 1>>(element)
      } -> std::same_as<decltype(stored)>;
    };

/// What Pippenger's method needs, whose operations meet other neighbours in each round.
template <class L>
concept RegroupingLayout =
    Layout<L> &&
    requires(std::array<typename L::template SingleLane<typename L::Fp>*, L::width> places,
             typename L::Fp value) {
      // A `SingleLane<T>` is one operation's part of a T, in a form that any lane can take up.
      L::store_lanes(places, value);
      { L::template load_lanes<typename L::Fp>(places) } -> std::same_as<typename L::Fp>;
    };

/// What a whole back end supplies: a layout for one operation, and in `SideBySide` its widest one,
/// which may be the same. Tables are read through `limbs_of`, the array of words or vectors that
/// holds an element. `FftResidues<M>` has the arithmetic that fft.hpp needs, modulo another prime.
template <class L>
concept BackendLayout =
    RegroupingLayout<L> && L::width == 1 && RegroupingLayout<typename L::SideBySide> &&
    requires(typename L::template Row<typename L::Fp, 3> row, typename L::SideBySide::Fp wide) {
      limbs_of(flat_at(row, 0));
      limbs_of(wide);
      typename L::SideBySide::template FftResidues<typename L::Description>;
    };

/// One T for each operation of a layout.
template <class T, Layout L>
using PerLane = std::array<T, L::width>;

// ---- Parts of the contract that several layouts meet in the same way

/// For layouts whose rows are arrays.
template <TowerDescription D, Kernels K, Ring Ground>
struct ArrayRows {
  using Description = D;
  using Fp = Ground;
  using Fq = FqOver<D, Fp>;
  using Arithmetic = K;
  static constexpr std::size_t round_size = 1;
  static constexpr bool uses_doubles = false;

  template <Ring F, std::size_t N>
  using Row = std::array<F, N>;

  template <std::size_t Drift = 0, Ring F, std::size_t N>
  static constexpr Row<F, N> load(const std::array<F, N>& elements) {
    return elements;
  }
  template <std::size_t Drift = 0, Ring F, std::size_t N>
  static constexpr std::array<F, N> store(const Row<F, N>& row) {
    return row;
  }
  template <const auto& Elements>
  static constexpr const auto& constant() {
    return Elements;
  }
};

/// For layouts that run one operation at a time, and whose `Fp` is on words.
struct OneAtATime {
  static constexpr std::size_t width = 1;

  template <class Plain, class Stored>
  PAIREX_INLINE static Plain join(const std::array<Stored, 1>& stored) {
    return std::bit_cast<Plain>(stored[0]);
  }
  template <class Stored, class Plain>
  PAIREX_INLINE static std::array<Stored, 1> split(const Plain& plain) {
    return {std::bit_cast<Stored>(plain)};
  }

  template <class T>
  using SingleLane = T;
  template <class T>
  static void store_lanes(const std::array<T*, 1>& places, const T& value) {
    *places[0] = value;
  }
  template <class T>
  static T load_lanes(const std::array<T*, 1>& places) {
    return *places[0];
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
