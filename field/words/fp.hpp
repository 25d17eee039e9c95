// The integers modulo a prime, in Montgomery form on 64-bit words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>

#include "field/algebra.hpp"
#include "field/words/divsteps.hpp"
#include "field/words/kernels.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

/// Facts about the prime P, which is a reference to constant `Words`.
template <const auto& P>
struct Prime {
  static constexpr std::size_t words = P.size();
  static constexpr std::size_t bits = bit_length_vartime(P);
  static constexpr Modulus<words> modulus{P};
  using Value = Words<words>;

  /// a b / R modulo P, at compile time.
  static consteval Value montgomery_product(const Value& a, const Value& b) {
    Value result{};
    PortableKernels::reduce(result, multiply_low<2 * words>(a, b), modulus);
    return result;
  }

  static consteval Value power_of_two(std::size_t exponent) {
    Value power{};
    const std::size_t start = std::min(exponent, bits - 1);
    power[start / word_bits] = Word{1} << (start % word_bits);
    for (std::size_t i = start; i < exponent; ++i) {
      const Value half = power;
      PortableKernels::add(power, half, half, modulus);
    }
    return power;
  }

  static constexpr Value r_squared = power_of_two(2 * words * word_bits);
  static constexpr Value r_cubed = montgomery_product(r_squared, r_squared);
};

/// `M::p` is a prime. A curve's `Constants` are one such type.
template <class M>
concept PrimeModulus = requires { Prime<M::p>::bits; };

/// `Width` is 1 for an element, kept below p, and 2 for an unreduced one, kept below p R. As every
/// operation restores that bound, no formula can overflow.
template <const auto& P, Kernels K, std::size_t Width = 1>
struct Fp {
  using Field = Prime<P>;
  using Value = typename Field::Value;

  Words<Width * Field::words> words;

  /// From a plain residue.
  static consteval Fp constant(const Value& value) {
    return {Field::montgomery_product(value, Field::r_squared)};
  }
  template <Value Residue>
  static constexpr Fp known() {
    constexpr Fp value = constant(Residue);
    return value;
  }
  static constexpr Fp one() { return known<Value{1}>(); }

  /// From any number of that many words.
  static Fp from_integer(const Value& value) { return Fp{value} * Fp{Field::r_squared}; }
  /// From a big-endian number of any length.
  PAIREX_KERNEL static Fp from_bytes(std::span<const std::uint8_t> bytes) {
    Fp value{};
    while (!bytes.empty()) {
      const std::size_t taken = (bytes.size() - 1) % sizeof(Value) + 1;
      value = value * Fp{Field::r_squared} +
              from_integer(from_big_endian<Field::words>(bytes.first(taken)));
      bytes = bytes.subspan(taken);
    }
    return value;
  }
  [[nodiscard]] Value to_integer() const {
    return reduce(Fp<P, K, 2>{slice<2 * Field::words>(words)}).words;
  }

  // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): the kernels write every word
  PAIREX_INLINE friend Fp operator+(const Fp& a, const Fp& b) {
    Fp sum;
    K::add(sum.words, a.words, b.words, Field::modulus);
    return sum;
  }
  PAIREX_INLINE friend Fp operator-(const Fp& a, const Fp& b) {
    Fp difference;
    K::subtract(difference.words, a.words, b.words, Field::modulus);
    return difference;
  }
  PAIREX_INLINE friend Fp operator-(const Fp& a) {
    static constexpr Fp zero{};
    return zero - a;
  }
  PAIREX_INLINE friend void assign_if(Mask condition, Fp& target, const Fp& source) {
    assign_if(condition, target.words, source.words);
  }
  PAIREX_ISA_ATTRIBUTE friend Mask is_zero(const Fp& a) { return core::is_zero(a.words); }
  PAIREX_ISA_ATTRIBUTE friend Mask is_odd(const Fp& a) {
    return Mask::from_bit(a.to_integer()[0] & 1);
  }
};

template <const auto& P, Kernels K>
PAIREX_INLINE auto& limbs_of(Fp<P, K>& a) {
  return a.words;
}
template <const auto& P, Kernels K>
PAIREX_INLINE const auto& limbs_of(const Fp<P, K>& a) {
  return a.words;
}

/// Words are always fully reduced.
template <const auto& P, Kernels K>
PAIREX_INLINE void weak_reduce(Fp<P, K>& /*a*/) {}

template <const auto& P, Kernels K>
PAIREX_INLINE Fp<P, K, 2> product(const Fp<P, K>& a, const Fp<P, K>& b) {
  Fp<P, K, 2> wide;
  K::multiply(wide.words, a.words, b.words);
  return wide;
}

template <const auto& P, Kernels K>
PAIREX_INLINE Fp<P, K> reduce(const Fp<P, K, 2>& wide) {
  Fp<P, K> narrow;
  K::reduce(narrow.words, wide.words, Prime<P>::modulus);
  return narrow;
}

template <const auto& P, Kernels K>
PAIREX_INLINE Fp<P, K, 2> squared(const Fp<P, K>& a) {
  Fp<P, K, 2> wide;
  K::square(wide.words, a.words);
  return wide;
}
// NOLINTEND(cppcoreguidelines-pro-type-member-init)

/// Zero counts as a square. R is one, so the Montgomery form has the same character as the element.
template <const auto& P, Kernels K>
PAIREX_KERNEL Mask is_square(const Fp<P, K>& a) {
  using Field = Prime<P>;
  return is_zero(a) | Divsteps<Field::words, Field::bits>::is_square(a.words, Field::modulus);
}

/// Zero gives zero.
template <const auto& P, Kernels K>
PAIREX_KERNEL Fp<P, K> inverse(const Fp<P, K>& a) {
  using Field = Prime<P>;
  // The words hold a R. Reducing their inverse gives 1/(a R^2), and the result must hold R/a.
  constexpr Fp<P, K> r_fourth{Field::montgomery_product(Field::r_cubed, Field::r_squared)};
  return reduce(Fp<P, K, 2>{Divsteps<Field::words, Field::bits>::invert(a.words, Field::modulus)}) *
         r_fourth;
}

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
