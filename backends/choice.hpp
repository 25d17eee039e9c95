// Which model and windows an exponentiation uses. scripts/tune measures them.
#pragma once

#include <span>
#include <string_view>

#include "core/backend.hpp"
#include "groups/element.hpp"
#include "groups/method.hpp"

namespace pairex::detail {

struct Choice {
  std::string_view curve;
  Group group;
  Backend backend;
  Method method;
};

/// For each curve, group and back end, the best windows on every model, fastest model first.
[[nodiscard]] std::span<const Choice> measured_choices();

template <Curve C, Group G>
inline constexpr std::size_t split_dimension = G == Group::g1 ? 2 : C::embedding_degree / 3;

/// The fastest method on one of these models. Curves that nobody has measured get a guess.
[[nodiscard]] Method choose_method(std::string_view curve, Group group, std::size_t dimension,
                                   Backend backend, std::span<const Model> allowed);

/// Without the endomorphism, as a baseline.
inline constexpr Method plain_method{
    .model = Model::weierstrass, .windows = {1, 5}, .splits = false};

/// The group must have the method's model, and the windows must suit it.
template <GroupElement E>
[[nodiscard]] E power_by(const Method& method, const E& base,
                         const Scalar<typename E::curve>& exponent);

}  // namespace pairex::detail
