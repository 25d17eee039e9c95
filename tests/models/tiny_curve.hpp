// y^2 = x^3 + 1 over a field so small that its constants are found by trying every value. For
// p = 1 mod 12 it has all four models, which no pairing-friendly toy does.
#pragma once

#include <array>

#include "curves/constants.hpp"

namespace pairex::test {

/// The least root of x^2 a = b modulo p, or 0.
consteval long root_of_quotient(long b, long a, long p) {
  for (long x = 1; x < p; ++x) {
    if ((x * x * a - b) % p == 0) return x;
  }
  return 0;
}

consteval long quotient(long b, long a, long p) {
  long x = 0;
  while ((x * a - b) % p != 0) ++x;
  return x;
}

consteval detail::Coefficients<1, 1> residue(long x) { return {{{static_cast<detail::Word>(x)}}}; }

/// It has Cofactor R points, and Edwards's a can be scaled to SmallA.
template <long P, long R, long Cofactor, int SmallA>
struct TinyCurve {
  static constexpr long prime = P, order = R, cofactor = Cofactor;
  static constexpr long s = root_of_quotient(3, 1, P);
  static constexpr long scale = root_of_quotient(2 * s - 3, SmallA, P);
  static_assert(scale != 0);

  static constexpr detail::Words<1> p{P};
  static constexpr int b = 1;
  // No tower is used.
  static constexpr int beta = -1, w_frobenius = 0;
  static constexpr std::array xi{1, 1};
  static constexpr auto twist = detail::Twist::multiplicative;
  struct OverFq {};

  struct OverFp {
    static constexpr auto rho = residue(root_of_quotient(-3, 1, P));
    static constexpr auto theta = residue(1), theta_inverse = residue(1);
    static constexpr int small_a = SmallA;
    static constexpr bool a_has_xi = false;
    static constexpr auto d = residue(quotient(-2 * s - 3, scale* scale, P));
    static constexpr auto root_of_3 = residue(s);
    static constexpr auto kappa = residue(scale), kappa_inverse = residue(quotient(1, scale, P));
  };
};

}  // namespace pairex::test
