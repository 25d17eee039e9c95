#include "tools/reference/pairing.hpp"

#include <vector>

namespace pairex::reference {
namespace {

/// The function with divisor (a) + (-a) - 2(O), at a point.
Element vertical(const Point& a, const Point& at) {
  return a.is_identity() ? at.x().field()(1) : at.x() - a.x();
}

/// The function with divisor (a) + (b) + (-a-b) - 3(O), at a point.
Element line(const Point& a, const Point& b, const Point& at) {
  if (a.is_identity()) return vertical(b, at);
  if (b.is_identity() || a == -b) return vertical(a, at);
  return at.y() - a.y() - slope(a, b) * (at.x() - a.x());
}

/// A sum of points, and the value of the function whose divisor is theirs minus that of their sum
/// (and a multiple of (O)).
struct MillerValue {
  Point sum;
  Element value;
};

MillerValue join(const MillerValue& a, const MillerValue& b, const Point& at) {
  const Point sum = a.sum + b.sum;
  return {sum, a.value * b.value * line(a.sum, b.sum, at) / vertical(sum, at)};
}

/// Miller's algorithm, for the divisor n(q) - ([n]q) - (n-1)(O).
MillerValue miller(const Integer& n, const Point& q, const Point& at) {
  if (n < 0) {
    const auto [sum, value] = miller(-n, q, at);
    return {-sum, (value * vertical(sum, at)).inverse()};
  }
  const Element one = at.x().field()(1);
  MillerValue result{Point(), one};
  for (unsigned bit = bit_length(n); bit-- > 0;) {
    result = join(result, result, at);
    if (bit_test(n, bit)) result = join(result, {q, one}, at);
  }
  return result;
}

}  // namespace

std::vector<Integer> optimal_vector(const Curve& curve) {
  if (curve.family == Family::bn) return {curve.ate_loop, 1, -1, 1};
  if (curve.family == Family::kss18) return {curve.ate_loop, 3, 0, 0, -1};
  return {curve.ate_loop, -1};
}

// The function with divisor sum c[i] (([p^i]q) - (O)), at p.
Element optimal_ate(const Curve& curve, const Point& p, const Point& q) {
  if (p.is_identity() || q.is_identity()) return curve.fk(1);
  const Point at(curve.fk(p.x()), curve.fk(p.y()));
  MillerValue total{Point(), curve.fk(1)};
  Point image = q;
  for (const Integer& c : optimal_vector(curve)) {
    total = join(total, miller(c, untwist(curve, image), at), at);
    image = curve.p % curve.r * image;
  }
  return total.value.pow((curve.fk.size() - 1) / curve.r);
}

Element pair(const Curve& curve, const Point& p, const Point& q) {
  return optimal_ate(curve, p, q).pow(curve.pairing_power);
}

}  // namespace pairex::reference
