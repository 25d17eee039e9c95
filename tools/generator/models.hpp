// Which curve models y^2 = x^3 + b has over the field of b, and the constants of the maps to them.
// The headers in models/ say how each is used.
#pragma once

#include <optional>

#include "tools/reference/field.hpp"

namespace pairex::generator {

/// a u^2 + v^2 = 1 + d u^2 v^2, where a is `small_a`, times xi if `a_has_xi`.
struct EdwardsForm {
  int small_a;
  bool a_has_xi;
  reference::Element d, root_of_3, kappa;
};

struct Models {
  std::optional<reference::Element> rho;    // Hessian: a square root of -3b
  std::optional<reference::Element> theta;  // Jacobi quartic: a cube root of b
  std::optional<EdwardsForm> edwards;
};

/// `xi` is a non-square of b's field, if that field is Fq.
Models find_models(const reference::Element& b, const std::optional<reference::Element>& xi);

}  // namespace pairex::generator
