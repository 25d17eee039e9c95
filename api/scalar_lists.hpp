// Work on lists of scalars, each in one call. Everything is constant-time, and reveals only the
// cause of an `Error`.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <type_traits>
#include <vector>

#include "element.hpp"

namespace pairex {
namespace detail::inline api {

/// A scalar, or a group element that holds one in its exponent.
template <class T>
concept Encodable = GroupElement<T> || std::same_as<T, Scalar<typename T::curve>>;

/// Scalars side by side in memory: an array, a vector or a span.
template <class R>
concept ScalarRange = std::same_as<ItemOf<R>, Scalar<typename ItemOf<R>::curve>>;

template <class R>
concept ValueRange = ScalarRange<R> || ElementRange<R>;

template <ValueRange R>
using ScalarOf = Scalar<typename ItemOf<R>::curve>;

template <Curve C>
struct ScalarLists {
  using S = Scalar<C>;
  using List = std::span<const S>;
  static std::vector<S> inverses(List values);
  static std::vector<S> inverses_or_zeros(List values);
  static std::vector<S> powers(const S& first, const S& ratio, std::size_t count);
  static S dot(List a, List b);
  /// From encodings end to end. Throws `Error` with the index of the first that is refused.
  static std::vector<S> decode(std::span<const std::uint8_t> bytes);
};

}  // namespace detail::inline api

/// Each `inverse()`, for the cost of one and three products apiece. Throws `Error` with the index
/// of the first zero.
template <detail::ScalarRange R>
[[nodiscard]] auto batch_inverse(const R& values) {
  return detail::ScalarLists<typename detail::ItemOf<R>::curve>::inverses(values);
}

template <Curve C>
[[nodiscard]] auto batch_inverse(std::initializer_list<Scalar<C>> values) {
  return batch_inverse(std::span(values));
}

/// The same for each `inverse_or_zero()`.
template <detail::ScalarRange R>
[[nodiscard]] auto batch_inverse_or_zero(const R& values) {
  return detail::ScalarLists<typename detail::ItemOf<R>::curve>::inverses_or_zeros(values);
}

template <Curve C>
[[nodiscard]] auto batch_inverse_or_zero(std::initializer_list<Scalar<C>> values) {
  return batch_inverse_or_zero(std::span(values));
}

/// 1, x, x^2 and so on.
template <Curve C>
[[nodiscard]] std::vector<Scalar<C>> powers(const Scalar<C>& x, std::size_t count) {
  return detail::ScalarLists<C>::powers(1, x, count);
}

/// The sum of `a[i] * b[i]`. Throws `Error` if the lengths differ.
template <detail::ScalarRange R>
[[nodiscard]] auto inner_product(const R& a, detail::ListOf<detail::ItemOf<R>> b) {
  return detail::ScalarLists<typename detail::ItemOf<R>::curve>::dot(a, b);
}

template <Curve C>
[[nodiscard]] auto inner_product(std::initializer_list<Scalar<C>> a,
                                 std::type_identity_t<detail::ListOf<Scalar<C>>> b) {
  return pairex::inner_product(std::span(a), b);
}

}  // namespace pairex
