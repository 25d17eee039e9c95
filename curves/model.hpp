// The forms that a curve can be put in. Which of them it has depends on its points of small order.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace pairex {

enum class Model { weierstrass, hessian, jacobi_quartic, edwards };

inline constexpr std::array models{Model::weierstrass, Model::hessian, Model::jacobi_quartic,
                                   Model::edwards};

[[nodiscard]] constexpr std::string_view name(Model model) {
  constexpr std::array<std::string_view, models.size()> names{"weierstrass", "hessian",
                                                              "jacobi-quartic", "edwards"};
  return names.at(static_cast<std::size_t>(model));
}

}  // namespace pairex
