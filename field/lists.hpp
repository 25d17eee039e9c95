// Loops over lists of residues, and over polynomials whose constant term comes first. Their time
// depends only on the lengths.
#pragma once

#include <algorithm>
#include <cstddef>

#include "core/strided.hpp"
#include "field/words/fp.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <const auto& P, Kernels K>
struct Lists {
  using F = Fp<P, K>;
  using S = typename F::Value;
  using In = Strided<const S>;
  using Out = Strided<S>;

  // Each of these three replaces a[i] by its result with b[i].
  static void add(Out a, In b) {
    for (std::size_t i = 0; i < b.size(); ++i) a[i] = (F{a[i]} + F{b[i]}).words;
  }
  static void subtract(Out a, In b) {
    for (std::size_t i = 0; i < b.size(); ++i) a[i] = (F{a[i]} - F{b[i]}).words;
  }
  static void multiply(Out a, In b) {
    for (std::size_t i = 0; i < b.size(); ++i) a[i] = (F{a[i]} * F{b[i]}).words;
  }

  static void dot(S& out, In a, In b) {
    Fp<P, K, 2> sum{};
    for (std::size_t i = 0; i < a.size(); ++i) sum = sum + product(F{a[i]}, F{b[i]});
    out = reduce(sum).words;
  }

  /// out[i] = first ratio^i.
  static void powers(Out out, const S& first, const S& ratio) {
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = i == 0 ? first : (F{out[i - 1]} * F{ratio}).words;
  }

  /// Horner's rule.
  static void evaluate(S& out, In f, const S& x) {
    F value{};
    for (std::size_t i = f.size(); i-- > 0;) value = value * F{x} + F{f[i]};
    out = value.words;
  }

  /// The coefficients of f g from that of X^first on.
  static void convolve(Out out, In f, In g, std::size_t first) {
    for (std::size_t k = first; k < first + out.size(); ++k) {
      Fp<P, K, 2> sum{};
      for (std::size_t i = k + 1 - std::min(k + 1, g.size()); i <= k && i < f.size(); ++i)
        sum = sum + product(F{f[i]}, F{g[k - i]});
      out[k - first] = reduce(sum).words;
    }
  }

  /// Long division by a g that is no longer than f, and whose last coefficient is not zero. It
  /// leaves the remainder in the first `g.size() - 1` places of f, and the quotient in the others.
  static void divide(Out f, In g) {
    const std::size_t degree = g.size() - 1;
    const F scale = inverse(F{g[degree]});
    for (std::size_t i = f.size(); i-- > degree;) {
      const F q = F{f[i]} * scale;
      f[i] = q.words;
      for (std::size_t j = 0; j < degree; ++j)
        f[i - degree + j] = (F{f[i - degree + j]} - q * F{g[j]}).words;
    }
  }

  /// Multiplies weight i by z - x, for each of the points x but point i.
  static void times_other_differences(Out weights, In points, const S& z) {
    F before = F::one(), after = F::one();
    for (std::size_t i = 0, j = points.size(); j-- > 0; ++i) {
      weights[i] = (F{weights[i]} * before).words;
      weights[j] = (F{weights[j]} * after).words;
      before = before * (F{z} - F{points[i]});
      after = after * (F{z} - F{points[j]});
    }
  }

  /// Takes the n values of f at the powers of a root of unity, whose order n is a power of 2, and
  /// leaves n f(z) in the first place.
  ///
  /// For f(X) = e(X^2) + X o(X^2), the polynomial 2 (e + z o) has half as many terms. Its value at
  /// z^2 is 2 f(z), and that at x^2 is f(x) + f(-x) + (f(x) - f(-x)) z/x.
  static void fold(Out values, const S& z, const S& inverse_root) {
    F point{z}, step{inverse_root};
    for (std::size_t half = values.size() / 2; half > 0; half /= 2) {
      F ratio = point;
      for (std::size_t i = 0; i < half; ++i, ratio = ratio * step) {
        const F plus{values[i]}, minus{values[i + half]};
        values[i] = (plus + minus + (plus - minus) * ratio).words;
      }
      point = square(point);
      step = square(step);
    }
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
