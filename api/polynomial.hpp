// Polynomials modulo r, as lists of coefficients with the constant term first. Where a call says
// so, the coefficients or values may be group elements that hold them in the exponent. Everything
// is constant-time, and reveals only the cause of an `Error`. So the length of a result depends
// only on the lengths of the inputs, and it may end in zeros.
//
// Products, division and work on n points take about n log n to n log^2 n steps. Past the largest
// `Domain` of a curve, they take about n^1.6.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <type_traits>
#include <vector>

#include "multi_exp.hpp"
#include "scalar_lists.hpp"

namespace pairex {

template <Curve C>
struct PolynomialDivision {
  std::vector<Scalar<C>> quotient, remainder;
};

namespace detail::inline api {

template <Curve C>
struct Polynomials {
  using S = Scalar<C>;
  using List = std::span<const S>;
  static S evaluate(List f, const S& x);
  static std::vector<S> evaluate_each(List f, List points);
  static std::vector<S> multiply(List f, List g);
  static PolynomialDivision<C> divide(List f, List g);
  static std::vector<S> vanishing(List points);
  static std::vector<S> lagrange(List points, const S& at, std::size_t values);
};

template <ValueRange R>
using PolynomialsFor = Polynomials<typename ItemOf<R>::curve>;

template <ValueRange R>
ItemOf<R> weighted_sum(const R& values, std::span<const ScalarOf<R>> weights) {
  if constexpr (ScalarRange<R>) {
    return pairex::inner_product(values, weights);
  } else {
    return pairex::multi_exp(values, weights);
  }
}

}  // namespace detail::inline api

/// f(x). The coefficients may be elements.
template <detail::ValueRange R>
[[nodiscard]] auto evaluate_polynomial(const R& coefficients, const detail::ScalarOf<R>& x) {
  if constexpr (detail::ScalarRange<R>) {
    return detail::PolynomialsFor<R>::evaluate(coefficients, x);
  } else {
    return multi_exp(coefficients, powers(x, std::span(coefficients).size()));
  }
}

/// f at each of the points.
template <detail::ScalarRange R>
[[nodiscard]] auto batch_evaluate(const R& coefficients, detail::ListOf<detail::ItemOf<R>> points) {
  return detail::PolynomialsFor<R>::evaluate_each(coefficients, points);
}

/// f g, which is empty if either is.
template <detail::ScalarRange R>
[[nodiscard]] auto multiply_polynomials(const R& f, detail::ListOf<detail::ItemOf<R>> g) {
  return detail::PolynomialsFor<R>::multiply(f, g);
}

/// f = quotient g + remainder, where the remainder has one coefficient fewer than g. Throws `Error`
/// if g is empty or its last coefficient is zero.
template <detail::ScalarRange R>
[[nodiscard]] auto divide_polynomials(const R& f, detail::ListOf<detail::ItemOf<R>> g) {
  return detail::PolynomialsFor<R>::divide(f, g);
}

/// The product of X - x over the points.
template <detail::ScalarRange R>
[[nodiscard]] auto vanishing_polynomial(const R& points) {
  return detail::PolynomialsFor<R>::vanishing(points);
}

/// The weights that give f(at) from the values of f at the points. Throws `Error` if two points are
/// equal.
template <detail::ScalarRange R>
[[nodiscard]] auto lagrange_coefficients(const R& points, const detail::ItemOf<R>& at = 0) {
  return detail::PolynomialsFor<R>::lagrange(points, at, std::span(points).size());
}

/// f(at), for the f of least degree that takes those values at those points. The values may be
/// elements. Throws `Error` if two points are equal or the lengths differ.
template <detail::ValueRange R>
[[nodiscard]] auto interpolate(detail::ListOf<detail::ScalarOf<R>> points, const R& values,
                               const detail::ScalarOf<R>& at = 0) {
  return detail::weighted_sum(
      values, detail::PolynomialsFor<R>::lagrange(points, at, std::span(values).size()));
}

// The same for braced lists.

template <detail::Encodable T>
[[nodiscard]] T evaluate_polynomial(std::initializer_list<T> f,
                                    const Scalar<typename T::curve>& x) {
  return evaluate_polynomial(std::span(f), x);
}

template <Curve C>
[[nodiscard]] auto batch_evaluate(std::initializer_list<Scalar<C>> f,
                                  std::type_identity_t<detail::ListOf<Scalar<C>>> points) {
  return batch_evaluate(std::span(f), points);
}

template <Curve C>
[[nodiscard]] auto multiply_polynomials(std::initializer_list<Scalar<C>> f,
                                        std::type_identity_t<detail::ListOf<Scalar<C>>> g) {
  return multiply_polynomials(std::span(f), g);
}

template <Curve C>
[[nodiscard]] auto divide_polynomials(std::initializer_list<Scalar<C>> f,
                                      std::type_identity_t<detail::ListOf<Scalar<C>>> g) {
  return divide_polynomials(std::span(f), g);
}

template <Curve C>
[[nodiscard]] auto vanishing_polynomial(std::initializer_list<Scalar<C>> points) {
  return vanishing_polynomial(std::span(points));
}

template <Curve C>
[[nodiscard]] auto lagrange_coefficients(std::initializer_list<Scalar<C>> points,
                                         const std::type_identity_t<Scalar<C>>& at = 0) {
  return lagrange_coefficients(std::span(points), at);
}

template <detail::Encodable T>
[[nodiscard]] T interpolate(detail::ListOf<Scalar<typename T::curve>> points,
                            std::initializer_list<T> values,
                            const Scalar<typename T::curve>& at = 0) {
  return interpolate(points, std::span(values), at);
}

}  // namespace pairex
