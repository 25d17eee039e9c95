// The constants of the two maps of RFC 9380 from a field to y^2 = x^3 + b.
#pragma once

#include <optional>
#include <vector>

#include "tools/reference/declaration.hpp"
#include "tools/reference/field.hpp"

namespace pairex::generator {

/// Shallue and van de Woestijne's, named as in section 6.6.1.
struct Svdw {
  reference::Element z, c1, c2, c3, c4;
};

/// With the Z that appendix H.1 finds. Throws Refusal if there is none.
Svdw find_svdw(const reference::Element& b);

/// The simplified SWU map, and then (x, y) -> (x_numerator/kernel^2, y y_numerator/kernel^3).
struct Sswu {
  reference::Element z, a, b;
  std::vector<reference::Element> kernel, x_numerator, y_numerator;  // lowest first
  /// Where there is one, and the curve has no point with y = 0.
  std::optional<reference::Element> root_of_minus_z;
};

/// Throws Refusal unless Z suits the map and the isogeny leads to y^2 = x^3 + b.
Sswu build_sswu(const reference::SswuDeclaration& declared, const reference::Element& b);

}  // namespace pairex::generator
