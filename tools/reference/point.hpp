// Affine points of y^2 = x^3 + b, over any field. The group law does not depend on b.
#pragma once

#include <iosfwd>
#include <optional>
#include <utility>

#include "tools/reference/field.hpp"

namespace pairex::reference {

class Point {
 public:
  /// The identity.
  Point() = default;
  Point(Element x, Element y) : coordinates_(std::in_place, std::move(x), std::move(y)) {}

  bool is_identity() const { return !coordinates_; }
  /// The identity has no coordinates: these throw std::bad_optional_access.
  // NOLINTBEGIN(bugprone-unchecked-optional-access)
  const Element& x() const { return coordinates_.value().first; }
  const Element& y() const { return coordinates_.value().second; }
  // NOLINTEND(bugprone-unchecked-optional-access)
  bool is_on_curve(const Element& b) const;

  Point operator-() const;
  Point operator+(const Point& other) const;
  Point operator-(const Point& other) const { return *this + -other; }
  bool operator==(const Point& other) const = default;

 private:
  std::optional<std::pair<Element, Element>> coordinates_;
};

/// The multiplier may be negative, and is not reduced.
Point operator*(const Integer& n, const Point& point);

/// Of the chord or tangent through two finite points that are not opposite.
Element slope(const Point& a, const Point& b);

/// The point of y^2 = x^3 + b with this x and the y that `square_root` picks, if there is one.
std::optional<Point> lift_x(const Element& x, const Element& b);

std::ostream& operator<<(std::ostream& out, const Point& point);

}  // namespace pairex::reference
