// The values on which a formula is run at compile time, to learn what it does.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>

#include "field/extension.hpp"
#include "field/lanes/vector.hpp"

namespace pairex::detail {

/// An integer combination of the lanes of some vectors. Lane l of vector v has index 8 v + l.
template <std::size_t Vectors>
struct Form {
  std::array<int, Vectors * lane_count> weights;

  friend constexpr Form operator+(Form a, const Form& b) {
    for (std::size_t i = 0; i < Vectors * lane_count; ++i) a.weights[i] += b.weights[i];
    return a;
  }
  friend constexpr Form operator-(Form a) {
    for (int& weight : a.weights) weight = -weight;
    return a;
  }
  friend constexpr Form operator-(const Form& a, const Form& b) { return a + -b; }
};

template <class T>
concept Symbolic = requires(GroundOf<T> form) { form.weights; };

/// A product that is only written down.
template <Symbolic T>
struct Factors {
  T left;
  T right;
  bool is_square;
};

template <std::size_t Vectors>
constexpr Factors<Form<Vectors>> product(const Form<Vectors>& a, const Form<Vectors>& b) {
  return {a, b, false};
}

template <std::size_t Vectors>
constexpr Factors<Form<Vectors>> squared(const Form<Vectors>& a) {
  return {a, a, true};
}

template <Additive T, Storey S>
  requires Symbolic<T>
constexpr Factors<Extension<T, S>> product(const Extension<T, S>& x, const Extension<T, S>& y) {
  return {x, y, false};
}

template <Additive T, Storey S>
  requires Symbolic<T>
constexpr Factors<Extension<T, S>> product(const Extension<T, S>& x, const GroundOf<T>& factor) {
  return {x, embed<Extension<T, S>>(factor), false};
}

template <Additive T, Storey S>
  requires Symbolic<T>
constexpr Factors<Extension<T, S>> squared(const Extension<T, S>& x) {
  return {x, x, true};
}

}  // namespace pairex::detail
