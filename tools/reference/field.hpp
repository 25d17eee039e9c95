// Prime fields and towers of binomial extensions, by schoolbook arithmetic.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <vector>

#include "tools/reference/integer.hpp"

namespace pairex::reference {

class Element;

/// Fp, or base[t]/(t^n - c) over another field. Cheap to copy.
///
/// An element of an extension is the flat list of its coefficients of 1, t, .., t^(n-1), each
/// written as the base field writes it. So an element of a subfield is a shorter list.
class Field {
 public:
  explicit Field(const Integer& p);

  /// Adjoins an n-th root of c, for n = 2, 3 or 6 dividing p - 1. Needs `is_irreducible(n, c)`.
  Field(unsigned n, const Element& c);

  const Integer& characteristic() const;
  /// Over Fp.
  std::size_t degree() const;
  Integer size() const;

  /// Coefficients are reduced modulo p, and missing ones are zero.
  Element element(std::vector<Integer> coefficients) const;
  Element operator()(const Integer& n) const;
  /// Embeds an element of a subfield.
  Element operator()(const Element& a) const;
  /// The adjoined t.
  Element root() const;

  bool operator==(const Field& other) const;

 private:
  friend Element;
  struct Level;
  std::shared_ptr<const Level> level_;
};

/// Both operands of an operation must be in one field, or it throws std::invalid_argument.
class Element {
 public:
  const Field& field() const { return field_; }
  /// `field().degree()` residues in [0, p).
  const std::vector<Integer>& coefficients() const { return coefficients_; }
  /// The coefficient of t^i, in the base field.
  Element part(std::size_t i) const;
  bool is_zero() const;

  Element operator-() const;
  Element operator+(const Element& other) const;
  Element operator-(const Element& other) const { return *this + -other; }
  Element operator*(const Element& other) const;
  Element operator*(const Integer& n) const;
  Element operator/(const Element& other) const { return *this * other.inverse(); }
  bool operator==(const Element& other) const = default;

  /// Throws std::domain_error for zero.
  Element inverse() const;
  /// The exponent may be negative.
  Element pow(const Integer& exponent) const;
  /// The p-th power.
  Element frobenius() const { return pow(field_.characteristic()); }
  /// In an extension, the image under a generator of the automorphisms over the base field.
  Element conjugate() const;
  /// Down to Fp.
  Element norm() const;

 private:
  friend Field;
  Element(Field field, std::vector<Integer> coefficients);
  void require_same_field(const Element& other) const;
  Element other_conjugates() const;

  Field field_;
  std::vector<Integer> coefficients_;
};

std::ostream& operator<<(std::ostream& out, const Element& a);

}  // namespace pairex::reference
