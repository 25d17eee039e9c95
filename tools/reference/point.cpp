#include "tools/reference/point.hpp"

#include <ostream>

#include "tools/reference/roots.hpp"

namespace pairex::reference {

bool Point::is_on_curve(const Element& b) const {
  return is_identity() || y() * y() == x().pow(3) + b;
}

Point Point::operator-() const { return is_identity() ? *this : Point(x(), -y()); }

Point Point::operator+(const Point& other) const {
  if (is_identity()) return other;
  if (other.is_identity()) return *this;
  if (*this == -other) return {};
  const Element m = slope(*this, other);
  const Element sum_x = m * m - x() - other.x();
  return {sum_x, m * (x() - sum_x) - y()};
}

Point operator*(const Integer& n, const Point& point) {
  if (n < 0) return -n * -point;
  Point multiple;
  for (unsigned bit = bit_length(n); bit-- > 0;) {
    multiple = multiple + multiple;
    if (bit_test(n, bit)) multiple = multiple + point;
  }
  return multiple;
}

Element slope(const Point& a, const Point& b) {
  if (a == b) return a.x() * a.x() * 3 / (a.y() * 2);
  return (b.y() - a.y()) / (b.x() - a.x());
}

std::optional<Point> lift_x(const Element& x, const Element& b) {
  const std::optional<Element> y = square_root(x.pow(3) + b);
  if (!y) return std::nullopt;
  return Point(x, *y);
}

std::ostream& operator<<(std::ostream& out, const Point& point) {
  if (point.is_identity()) return out << "identity";
  return out << '(' << point.x() << ", " << point.y() << ')';
}

}  // namespace pairex::reference
