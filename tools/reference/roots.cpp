#include "tools/reference/roots.hpp"

#include <algorithm>

namespace pairex::reference {

bool is_power(unsigned n, const Element& a) {
  // Where Fp has the n-th roots of unity, the norm decides, and much sooner.
  const Element b = a.field().characteristic() % n == 1 ? a.norm() : a;
  const Integer units = b.field().size() - 1;
  return b.is_zero() || b.pow(units / gcd(units, Integer(n))) == b.field()(1);
}

bool is_irreducible(unsigned n, const Element& c) {
  return (n % 2 != 0 || !is_power(2, c)) && (n % 3 != 0 || !is_power(3, c));
}

TwoSylow two_sylow(const Field& field) {
  const Integer units = field.size() - 1;
  const auto two_adicity = static_cast<unsigned>(lsb(units));
  const Integer odd_part = units >> two_adicity;
  Element non_square = field.degree() == 1 ? field(2) : field.root();
  while (is_power(2, non_square)) non_square = non_square + field(1);
  return {two_adicity, odd_part, non_square.pow(odd_part)};
}

// Tonelli-Shanks. Throughout, root^2 = a error; each round halves a bound on the order of error.
std::optional<Element> square_root(const Element& a) {
  if (a.is_zero()) return a;
  if (!is_power(2, a)) return std::nullopt;
  auto [two_adicity, odd_part, unity] = two_sylow(a.field());
  Element root = a.pow((odd_part + 1) / 2);
  Element error = root * root / a;
  for (unsigned round = two_adicity - 1; round-- > 0; unity = unity * unity) {
    if (error.pow(Integer(1) << round) == a.field()(1)) continue;
    root = root * unity;
    error = error * unity * unity;
  }
  const Element other = -root;
  return std::ranges::lexicographical_compare(root.coefficients(), other.coefficients()) ? root
                                                                                         : other;
}

// The same for cubes (Adleman, Manders and Miller 1977).
std::optional<Element> cube_root(const Element& a) {
  if (a.is_zero()) return a;
  if (!is_power(3, a)) return std::nullopt;
  const Field& field = a.field();
  Integer rest = field.size() - 1;
  unsigned rounds = 0;
  for (; rest % 3 == 0; rest /= 3) ++rounds;
  Element non_cube = field.degree() == 1 ? field(2) : field.root();
  while (is_power(3, non_cube)) non_cube = non_cube + field(1);

  Element unity = non_cube.pow(rest);
  Element root = a.pow((rest * (rest % 3 == 1 ? 2 : 1) + 1) / 3);
  for (unsigned round = rounds - 1; round-- > 0; unity = unity.pow(3)) {
    while ((root.pow(3) / a).pow(pow(Integer(3), round)) != field(1)) root = root * unity;
  }
  return root;
}

}  // namespace pairex::reference
