#pragma once

#include <initializer_list>
#include <span>

#include "../core/threads.hpp"
#include "element.hpp"

namespace pairex {
namespace detail::inline api {

enum class Timing { constant, variable };

template <GroupElement E>
E multi_exp(Timing timing, std::span<const E> bases, ScalarsFor<E> scalars, Threads threads);

}  // namespace detail::inline api

/// The sum of `scalars[i] * bases[i]`, or in `Gt` the product of the powers. Constant-time. Throws
/// `Error` if the lengths differ.
template <detail::ElementRange R, GroupElement E = detail::ElementOf<R>>
[[nodiscard]] E multi_exp(const R& bases, detail::ScalarsFor<E> scalars, Threads threads = {}) {
  return detail::multi_exp<E>(detail::Timing::constant, bases, scalars, threads);
}

template <GroupElement E>
[[nodiscard]] E multi_exp(std::initializer_list<E> bases, detail::ScalarsFor<E> scalars,
                          Threads threads = {}) {
  return multi_exp(std::span(bases), scalars, threads);
}

/// The same, faster, for public bases and scalars.
template <detail::ElementRange R, GroupElement E = detail::ElementOf<R>>
[[nodiscard]] E multi_exp_vartime(const R& bases, detail::ScalarsFor<E> scalars,
                                  Threads threads = {}) {
  return detail::multi_exp<E>(detail::Timing::variable, bases, scalars, threads);
}

template <GroupElement E>
[[nodiscard]] E multi_exp_vartime(std::initializer_list<E> bases, detail::ScalarsFor<E> scalars,
                                  Threads threads = {}) {
  return multi_exp_vartime(std::span(bases), scalars, threads);
}

}  // namespace pairex
