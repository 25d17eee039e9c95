#include "tools/generator/maps.hpp"

#include <algorithm>

#include "tools/reference/refusal.hpp"
#include "tools/reference/roots.hpp"

namespace pairex::generator {
namespace {

using reference::Element;
using reference::is_power;
using reference::Refusal;

/// The RFC's sgn0.
bool is_odd(const Element& a) {
  const auto first = std::ranges::find_if(a.coefficients(), [](const auto& c) { return c != 0; });
  return first != a.coefficients().end() && bit_test(*first, 0);
}

struct Polynomial {
  std::vector<Element> c;  // lowest first; never empty

  [[nodiscard]] Element zero() const { return c[0].field()(0); }

  Polynomial operator+(const Polynomial& other) const {
    Polynomial sum = *this;
    sum.c.resize(std::max(c.size(), other.c.size()), zero());
    for (std::size_t i = 0; i < other.c.size(); ++i) sum.c[i] = sum.c[i] + other.c[i];
    while (sum.c.size() > 1 && sum.c.back().is_zero()) sum.c.pop_back();
    return sum;
  }
  Polynomial operator*(const Polynomial& other) const {
    Polynomial product{std::vector(c.size() + other.c.size() - 1, zero())};
    for (std::size_t i = 0; i < c.size(); ++i) {
      for (std::size_t j = 0; j < other.c.size(); ++j) {
        product.c[i + j] = product.c[i + j] + c[i] * other.c[j];
      }
    }
    return product;
  }
  Polynomial operator*(const Element& factor) const { return *this * Polynomial{{factor}}; }
  Polynomial operator*(int factor) const { return *this * c[0].field()(factor); }
  Polynomial operator-(const Polynomial& other) const { return *this + other * -1; }

  [[nodiscard]] Polynomial derivative() const {
    Polynomial result{std::vector(c.size(), zero())};
    for (std::size_t i = 1; i < c.size(); ++i) result.c[i - 1] = c[i] * i;
    return result;
  }
};

}  // namespace

Svdw find_svdw(const Element& b) {
  const auto& field = b.field();
  const auto g = [&](const Element& x) { return x.pow(3) + b; };
  for (int n = 1; n <= reference::max_small_constant; n = n > 0 ? -n : 1 - n) {
    const Element z = field(n);
    const Element half = -z / field(2);
    const Element square = -g(z) * z * z * 3;
    const auto root = square_root(square);
    if (square.is_zero() || !root || !(is_power(2, g(z)) || is_power(2, g(half)))) continue;
    return {z, g(z), half, is_odd(*root) ? -*root : *root, -g(z) * 4 / (z * z * 3)};
  }
  throw Refusal("no small Z suits the Shallue-van de Woestijne map");
}

Sswu build_sswu(const reference::SswuDeclaration& declared, const Element& b) {
  const auto& field = b.field();
  const Element z = field.element(declared.z);
  const Element a_from = field.element(declared.a);
  const Element b_from = field.element(declared.b);
  if ((a_from * b_from * declared.divisor).is_zero() || declared.kernel.empty()) {
    throw Refusal("sswu: a, b and divisor must not be zero, nor the kernel empty");
  }
  if (const Element x = is_power(2, z) ? field(0) : b_from / (z * a_from);
      x.is_zero() || !is_power(2, x.pow(3) + a_from * x + b_from)) {
    throw Refusal("sswu: z must not be a square, and b/(z a) must be the x of a point");
  }

  Polynomial d;
  for (const auto& coefficient : declared.kernel) d.c.push_back(field.element(coefficient));
  const Polynomial line{{d.c.back() * 2, field(2 * d.c.size() + 1)}};
  d.c.push_back(field(1));

  // Kohel (1996), section 2.4. As the isogeny is normalised, y is scaled by the derivative of x.
  const Polynomial f{{b_from, a_from, field(0), field(1)}};
  const Polynomial slope = d.derivative();
  const Polynomial top = line * d * d - f.derivative() * slope * d * 2 -
                         f * (slope.derivative() * d - slope * slope) * 4;
  const Element scale = field(declared.divisor).inverse();
  const Polynomial x = top * scale.pow(2);
  const Polynomial y = (top.derivative() * d - top * slope * 2) * scale.pow(3);

  const Polynomial cube = d * d * d;
  if ((f * y * y - x * x * x - cube * cube * b).c != std::vector{field(0)}) {
    throw Refusal("sswu: the kernel and divisor give no isogeny to the curve");
  }
  return {z, a_from, b_from, d.c, x.c, y.c, is_power(3, b) ? std::nullopt : square_root(-z)};
}

}  // namespace pairex::generator
