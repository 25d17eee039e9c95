#include "tools/generator/models.hpp"

#include "tools/reference/roots.hpp"

namespace pairex::generator {
namespace {

using reference::Element;
using reference::square_root;

/// Scales u to make a small: -1 if it is a square, as -1 then is, and otherwise a non-square.
EdwardsForm edwards_form(const Element& b, const Element& root_of_3,
                         const std::optional<Element>& xi) {
  const auto& field = b.field();
  const Element a = b * (root_of_3 * 2 - field(3));
  const Element d = b * (-root_of_3 * 2 - field(3));
  const bool has_xi = xi && !reference::is_power(2, a);
  for (int small = has_xi ? 1 : -1;; --small) {
    if (const auto kappa = square_root(a / (has_xi ? *xi : field(small)))) {
      return {small, has_xi, d / kappa->pow(2), root_of_3, *kappa};
    }
  }
}

}  // namespace

Models find_models(const Element& b, const std::optional<Element>& xi) {
  Models models{square_root(b * -3), reference::cube_root(b), {}};
  const auto root_of_3 = square_root(b.field()(3));
  if (models.theta && root_of_3) models.edwards = edwards_form(b, *root_of_3, xi);
  return models;
}

}  // namespace pairex::generator
