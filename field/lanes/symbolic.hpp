// The values on which a formula is run at compile time, to learn what it does.
#pragma once

#include <concepts>
#include <cstddef>

#include "field/extension.hpp"
#include "field/lanes/vector.hpp"

namespace pairex::detail {

/// A small multiple of one lane. Lane l of vector v has place 8 v + l.
struct Term {
  std::size_t place;
  int weight;
};

/// An integer combination of the lanes of some vectors, in order of place. Compilers evaluate
/// built-in arrays several times faster than `std::array`.
struct Form {
  Term terms[32];  // NOLINT(modernize-avoid-c-arrays)
  std::size_t size;

  friend constexpr Form operator+(const Form& a, const Form& b) { return merged(a, b, 1); }
  friend constexpr Form operator-(const Form& a, const Form& b) { return merged(a, b, -1); }
  friend constexpr Form operator-(const Form& a) { return merged({}, a, -1); }

 private:
  static constexpr Form merged(const Form& a, const Form& b, int sign) {
    Form sum{};
    for (std::size_t i = 0, j = 0; i < a.size || j < b.size;) {
      const bool in_a = j == b.size || (i < a.size && a.terms[i].place <= b.terms[j].place);
      Term term = in_a ? a.terms[i++] : Term{b.terms[j].place, 0};
      if (j < b.size && b.terms[j].place == term.place) term.weight += sign * b.terms[j++].weight;
      if (term.weight != 0) sum.terms[sum.size++] = term;
    }
    return sum;
  }
};

template <class T>
concept Symbolic = std::same_as<GroundOf<T>, Form>;

/// A product that is only written down.
template <Symbolic T>
struct Factors {
  T left;
  T right;
  bool is_square;
};

constexpr Factors<Form> product(const Form& a, const Form& b) { return {a, b, false}; }

constexpr Factors<Form> squared(const Form& a) { return {a, a, true}; }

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
