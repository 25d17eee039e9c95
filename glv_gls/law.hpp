// What the exponentiation loops ask of a group. Every curve model meets it, and so does GT.
#pragma once

#include <concepts>
#include <cstddef>

#include "field/rows.hpp"

namespace pairex::detail {

/// None of these may have an exception within the group of order r.
template <class G>
concept Law = Row<typename G::Element> && requires(const typename G::Element& a) {
  { G::identity() } -> std::same_as<typename G::Element>;
  { G::inverse(a) } -> std::same_as<typename G::Element>;
  { G::combine(a, a) } -> std::same_as<typename G::Element>;
  { G::twice(a) } -> std::same_as<typename G::Element>;
};

template <Law G>
using LawElement = typename G::Element;

/// [2^count] a. A law may have its own way, or a fourth coordinate that only the last step needs.
template <Law G>
PAIREX_INLINE void double_repeatedly(LawElement<G>& a, std::size_t count) {
  if constexpr (requires { G::twice(a, count); }) {
    if (count > 1) {
      a = G::twice(a, count);
      return;
    }
  } else if constexpr (requires { requires G::can_skip_t; }) {
    if (count > 1) {
      auto partial = G::template twice<3>(a);
      for (std::size_t i = 2; i < count; ++i) partial = G::template twice<3>(partial);
      a = G::twice(partial);
      return;
    }
  }
  for (std::size_t i = 0; i < count; ++i) a = G::twice(a);
}

/// A law that has a form of its own for what is added many times. `inverse` serves that form too.
template <class G>
concept PreparingLaw =
    Law<G> && requires(const LawElement<G>& a) { G::combine_prepared(a, G::prepare(a)); };

template <Law G>
PAIREX_KERNEL void invert_if(const Condition auto& condition, LawElement<G>& a) {
  assign_if(condition, a, G::inverse(a));
}

}  // namespace pairex::detail
