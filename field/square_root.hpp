// Constant-time square roots in any field of a tower.
#pragma once

#include <array>
#include <cstddef>

#include "core/natural.hpp"
#include "field/tower.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// Sliding windows. The exponent is public; the base may be secret.
template <Ring T, std::size_t N>
PAIREX_KERNEL T power(const T& base, const Words<N>& exponent) {
  constexpr std::size_t window = 5;
  std::array<T, 1U << (window - 1)> odd_powers{base};
  const T base_squared = square(base);
  for (std::size_t i = 1; i < odd_powers.size(); ++i) {
    odd_powers[i] = odd_powers[i - 1] * base_squared;
  }

  T result = one<T>();
  for (std::size_t reached = bit_length_vartime(exponent); reached > 0;) {
    std::size_t top = reached;
    while (top > 0 && bit_at(exponent, top - 1) == 0) --top;
    if (top == 0) return square_repeatedly(result, reached);
    std::size_t low = top - std::min(window, top);
    while (bit_at(exponent, low) == 0) ++low;
    const Word digit = word_at(exponent, low) & ((Word{1} << (top - low)) - 1);
    result =
        square_repeatedly(result, reached - low) * odd_powers[static_cast<std::size_t>(digit / 2)];
    reached = low;
  }
  return result;
}

/// (p - 1)/2.
template <TowerDescription D>
inline constexpr auto half_of_p = slice<D::p.size()>(D::p, 1);

/// Zero is a square. An element of an extension is one if its norm is.
template <TowerDescription D, Ring T>
Condition auto is_square(const T& a) {
  if constexpr (degree_of<T> == 1) {
    return is_square(a);
  } else if constexpr (degree_of<T> == 3) {
    const T image = frobenius<D>(a);
    return is_square<D>((a * image * frobenius<D>(image)).c[0]);
  } else {
    return is_square<D>(norm(a));
  }
}

/// `D::roots` are the `RootConstants` of a prime field.
template <class D>
concept HasRootConstants = requires { D::roots; };

/// A root of 1/a if `a` has one, and 0 for 0. Otherwise something whose square is not 1/a, and
/// where -1 is no square, a root of -1/a. In Fp this is Tonelli and Shanks's method, taking every
/// step.
template <HasRootConstants D, Ring T>
  requires(degree_of<T> == 1)
PAIREX_KERNEL T inverse_root(const T& a) {
  T root = power(a, D::roots.exponent);
  T error = square(root) * a;                     // has order dividing 2^(order - 1)
  T unity = T::template known<D::roots.unity>();  // of order 2^order
  for (unsigned order = D::roots.two_adicity; order >= 2; --order) {
    T sign = error;
    for (unsigned i = 2; i < order; ++i) sign = square(sign);
    const auto wrong = ~is_zero(sign - one<T>());
    assign_if(wrong, root, root * unity);
    unity = square(unity);
    assign_if(wrong, error, error * unity);
  }
  return root;
}

/// A root of `a` if it has one, and otherwise something whose square is not `a`.
template <HasRootConstants D, Ring T>
  requires(degree_of<T> == 1)
T square_root(const T& a) {
  return inverse_root<D>(a) * a;
}

/// With h = a^(p (p + 1)/2), the norm of a is a h^2.
template <TowerDescription D, Ring T, ExtensionParameters S>
  requires(S::degree == 3)
PAIREX_KERNEL Extension<T, S> square_root(const Extension<T, S>& a) {
  const auto h = frobenius<D>(power(a, half_of_p<D>) * a);
  return reduce(product(inverse(h), square_root<D>((a * square(h)).c[0])));
}

/// With n a root of the norm, (a + n)^2 is a times the trace of a + n. Either that trace or gamma
/// times it has a root in the level below.
template <TowerDescription D, Ring T, ExtensionParameters S>
  requires(S::degree == 2)
PAIREX_KERNEL Extension<T, S> square_root(const Extension<T, S>& a) {
  const auto& [a0, a1] = a.c;
  const T n = square_root<D>(norm(a));
  const T b0 = select(is_zero(a0 + n), a0 - n, a0 + n);
  const T trace = b0 + b0;
  T radicand = trace;
  if constexpr (!S::gamma_is_minus_one) {  // or else a failed root is already that of -trace
    assign_if(~is_square<D>(trace), radicand, S::times_gamma(trace));
  }
  const T scale = [&] {
    if constexpr (degree_of<T> == 1) {
      return inverse_root<D>(radicand);
    } else {
      return inverse(square_root<D>(radicand));
    }
  }();
  const T x0 = b0 * scale;
  const T x1 = a1 * scale;
  return select<Extension<T, S>>(is_zero(square(scale) * trace - one<T>()), {{x0, x1}},
                                 {{S::times_gamma(x1), x0}});
}

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
