// Square and cube roots in a finite field.
#pragma once

#include <optional>

#include "tools/reference/field.hpp"

namespace pairex::reference {

/// Whether a has an n-th root in its field.
bool is_power(unsigned n, const Element& a);

/// Whether t^n - c is irreducible over the field of c, for n = 2, 3 or 6.
bool is_irreducible(unsigned n, const Element& c);

/// The elements of 2-power order in a field of 2^two_adicity odd_part + 1 elements.
struct TwoSylow {
  unsigned two_adicity;
  Integer odd_part;
  Element generator;
};

TwoSylow two_sylow(const Field& field);

/// Of the two roots, the one whose list of coefficients is lexicographically smaller.
std::optional<Element> square_root(const Element& a);

/// Some cube root, always the same. The field's size is 1 modulo 3.
std::optional<Element> cube_root(const Element& a);

}  // namespace pairex::reference
