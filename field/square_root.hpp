// Constant-time square roots in any field of a tower.
#pragma once

#include <array>
#include <cstddef>

#include "core/natural.hpp"
#include "field/extension.hpp"

namespace pairex::detail {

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
  for (std::size_t top = bit_length_vartime(exponent); top > 0;) {
    std::size_t width = bit_at(exponent, top - 1) == 0 ? 1 : std::min(window, top);
    while (width > 1 && bit_at(exponent, top - width) == 0) --width;
    top -= width;
    for (std::size_t i = 0; i < width; ++i) result = square(result);
    const Word digit = word_at(exponent, top) & ((Word{1} << width) - 1);
    if (digit != 0) result = result * odd_powers[static_cast<std::size_t>(digit / 2)];
  }
  return result;
}

/// A root of `a` if it has one, and otherwise something whose square is not `a`. This is Tonelli
/// and Shanks's method, taking every step. `Roots` are the field's `RootConstants`.
template <const auto& Roots, Ring T>
T square_root(const T& a) {
  const T partial = power(a, Roots.exponent);
  T root = partial * a;
  T error = partial * root;  // root^2 = a error, and error has order dividing 2^(order - 1)
  T unity = constant<T>(Roots.unity);  // of order 2^order
  for (unsigned order = Roots.two_adicity; order >= 2; --order) {
    T sign = error;
    for (unsigned i = 2; i < order; ++i) sign = square(sign);
    const Mask wrong = ~is_zero(sign - one<T>());
    assign_if(wrong, root, root * unity);
    unity = square(unity);
    assign_if(wrong, error, error * unity);
  }
  return root;
}

}  // namespace pairex::detail
