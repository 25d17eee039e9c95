// The shape of the constants that tools/ derives from a curve's declaration.
//
// With e = k/6, the tower is Fp^k = Fq[w]/(w^6 - xi) over Fq = Fp^e. An element of Fq is a list of
// plain residues in the basis 1, u (, u^2) with u^e = beta, or for e = 4 in the basis 1, u, s, us
// with u^2 = beta and s^2 = s_squared.
#pragma once

#include <array>
#include <cstddef>

#include "core/words.hpp"
#include "curves/curve.hpp"

namespace pairex::detail::inline curves {

/// G2 lies on y^2 = x^3 + b/xi (divisive) or on y^2 = x^3 + b xi (multiplicative).
enum class Twist { divisive, multiplicative };

/// An element of Fp^E.
template <std::size_t N, std::size_t E>
using Coefficients = std::array<Words<N>, E>;

/// For square roots modulo p = 2^two_adicity t + 1, t odd.
template <std::size_t N>
struct RootConstants {
  unsigned two_adicity;
  Words<N> exponent;  // (t - 1)/2
  Words<N> unity;     // of order 2^two_adicity
};

/// A reduced basis of the vectors v with sum v[i] lambda^i = 0 mod r, for scalars of S words.
template <std::size_t Dimension, std::size_t Bits, std::size_t S>
struct Lattice {
  static constexpr std::size_t dimension = Dimension;
  /// Rounding as below leaves every mini-scalar under 2^bits in size; the generator proves it.
  static constexpr std::size_t bits = Bits;
  static constexpr std::size_t words = words_for(Bits + 1);

  /// Rows, in two's complement modulo 2^(64 words).
  std::array<std::array<Words<words>, Dimension>, Dimension> basis;
  /// The first row of the inverse basis, times 2^(64 (S + 1)) and rounded. The signs of the basis
  /// rows are chosen to make it non-negative.
  std::array<Words<S + 1>, Dimension> reciprocals;
};

/// The map sum v[i] endomorphism^i. A `*_relation` kills the order-r group and nothing else.
template <std::size_t Dimension, std::size_t N>
using Relation = std::array<SignedWords<N>, Dimension>;

/// Specialised in curves/generated/, where N is the words of p and S the words of r:
///
///   p, r                  Words<N>, Words<S>
///   seed, ate_loop        SignedWords: x, and 6x + 2 on BN curves or else x
///   b, beta               int
///   s_squared             std::array<int, 2>, only where e = 4
///   xi                    std::array<int, e>
///   twist                 Twist
///   roots                 RootConstants<N>
///   fq_frobenius          Coefficients<N, 2>: u^(p-1) and its square where e = 3, the
///                         coefficients of s^(p-1) where e = 4; absent where e = 2
///   w_frobenius           std::array<Coefficients<N, e>, 6>: xi^(i (p-1)/6)
///   scalar_roots          RootConstants<S>, modulo r
///   scalar_generator      int: no square modulo r. Its powers give the roots of unity of a
///   `Domain`. OverFp, OverFq        structs for the curve and its twist, with `Coefficients` of
///   that field:
///     b                     the equation's constant
///     rho                   if there is a Hessian model: a square root of -3b
///     theta, theta_inverse  if there is a Jacobi quartic one: a cube root of b
///     small_a, a_has_xi, d, root_of_3, kappa, kappa_inverse     see models/edwards.hpp
///     Sswu or Svdw          a struct: see groups/map_to_curve.hpp
///   zeta                  Coefficients<N, 1>: (zeta x, y) is [lambda] on G1, for `glv`'s lambda
///   psi_x, psi_y          Coefficients<N, e>: (psi_x x^p, psi_y y^p) is [p] on G2
///   glv, gls              Lattice, for that lambda and for lambda = p
///   g1_is_whole_curve     bool: the cofactor is 1
///   g1_relation           Relation, among the points over Fp
///   g2_relation           Relation, among the points of the twist over Fq
///   gt_relation           Relation, in the cyclotomic subgroup
///   g1_clearing           Relation: takes any point over Fp into G1
///   g2_clearing           Relation: takes any point of the twist into G2
///   g1_x, g1_y            Coefficients<N, 1>
///   g2_x, g2_y            Coefficients<N, e>
///   gt_generator          std::array<Coefficients<N, e>, 6>: `pair` of those, at w^0 .. w^5
template <Curve C>
struct Constants;

/// The integers modulo r, for code that takes any prime field.
template <Curve C>
struct ScalarField {
  static constexpr const auto& p = Constants<C>::r;
  static constexpr const auto& roots = Constants<C>::scalar_roots;
};

}  // namespace pairex::detail::inline curves
