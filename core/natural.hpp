// Constant-time arithmetic on natural numbers of a fixed size.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/compiler.hpp"
#include "core/mask.hpp"
#include "core/words.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline core::inline PAIREX_ISA {

/// The low word of a b + c + carry. The high word replaces `carry`.
PAIREX_INLINE constexpr Word multiply_add(Word a, Word b, Word c, Word& carry) {
#ifdef __SIZEOF_INT128__
  const __uint128_t sum = static_cast<__uint128_t>(a) * b + c + carry;
  carry = static_cast<Word>(sum >> 64);
  return static_cast<Word>(sum);
#else
  constexpr Word half = 0xffffffff;
  const Word low = (a & half) * (b & half) + (c & half) + (carry & half);
  const Word cross = (a >> 32) * (b & half) + (low >> 32) + (c >> 32);
  const Word middle = (a & half) * (b >> 32) + (cross & half) + (carry >> 32);
  carry = (a >> 32) * (b >> 32) + (cross >> 32) + (middle >> 32);
  return middle << 32 | (low & half);
#endif
}

// Carries come from the top bits and not from `<`, which 32-bit targets compile to a branch.

PAIREX_INLINE constexpr Word add_with_carry(Word a, Word b, Word& carry) {
  const Word sum = a + b + carry;
  carry = ((a & b) | ((a | b) & ~sum)) >> 63;
  return sum;
}

PAIREX_INLINE constexpr Word subtract_with_borrow(Word a, Word b, Word& borrow) {
  const Word difference = a - b - borrow;
  borrow = ((~a & b) | ((~a | b) & difference)) >> 63;
  return difference;
}

/// a += b modulo 2^(64 N). Returns the carry.
template <std::size_t N>
PAIREX_INLINE constexpr Word add_to(Words<N>& a, const Words<N>& b, Word carry = 0) {
  PAIREX_UNROLL
  for (std::size_t i = 0; i < N; ++i) a[i] = add_with_carry(a[i], b[i], carry);
  return carry;
}

/// a -= b modulo 2^(64 N). Returns the borrow.
template <std::size_t N>
PAIREX_INLINE constexpr Word subtract_from(Words<N>& a, const Words<N>& b, Word borrow = 0) {
  PAIREX_UNROLL
  for (std::size_t i = 0; i < N; ++i) a[i] = subtract_with_borrow(a[i], b[i], borrow);
  return borrow;
}

template <std::size_t N>
constexpr void negate_if(Mask condition, Words<N>& a) {
  for (Word& word : a) word ^= condition.bits();
  add_to(a, {}, condition.bit());
}

/// The low `Size` words of a b.
template <std::size_t Size, std::size_t A, std::size_t B>
constexpr Words<Size> multiply_low(const Words<A>& a, const Words<B>& b) {
  Words<Size> result{};
  for (std::size_t i = 0; i < std::min(A, Size); ++i) {
    Word carry = 0;
    PAIREX_UNROLL
    for (std::size_t j = 0; j < B; ++j) {
      if (i + j < Size) result[i + j] = multiply_add(a[i], b[j], result[i + j], carry);
    }
    if (i + B < Size) result[i + B] = carry;
  }
  return result;
}

template <std::size_t N>
constexpr Mask is_less(Words<N> a, const Words<N>& b) {
  return Mask::from_bit(subtract_from(a, b));
}

template <std::size_t N>
constexpr Mask is_zero(const Words<N>& a) {
  Word any = 0;
  for (const Word word : a) any |= word;
  return Mask::is_zero(any);
}

/// The 64 bits from a public position upwards, zero past the end.
template <std::size_t N>
PAIREX_INLINE constexpr Word word_at(const Words<N>& a, std::size_t position) {
  const std::size_t index = position / word_bits;
  const std::size_t offset = position % word_bits;
  const Word low = index < N ? a[index] >> offset : 0;
  return offset != 0 && index + 1 < N ? low | a[index + 1] << (word_bits - offset) : low;
}

template <std::size_t N>
PAIREX_INLINE constexpr Word bit_at(const Words<N>& a, std::size_t position) {
  return a[position / word_bits] >> (position % word_bits) & 1;
}

/// a >> shift, cut or padded to `Size` words.
template <std::size_t Size, std::size_t N>
PAIREX_INLINE constexpr Words<Size> slice(const Words<N>& a, std::size_t shift = 0) {
  Words<Size> result{};
  PAIREX_UNROLL
  for (std::size_t i = 0; i < Size; ++i) result[i] = word_at(a, shift + i * word_bits);
  return result;
}

template <std::size_t N>
constexpr std::size_t bit_length_vartime(const Words<N>& a) {
  std::size_t top = N - 1;
  while (top > 0 && a[top] == 0) --top;
  return (top + 1) * word_bits - static_cast<std::size_t>(std::countl_zero(a[top]));
}

/// From at most 8 N big-endian bytes.
template <std::size_t N>
constexpr Words<N> from_big_endian(std::span<const std::uint8_t> bytes) {
  Words<N> value{};
  std::size_t i = 0;
  for (; bytes.size() >= 8; bytes = bytes.first(bytes.size() - 8)) {
    Word word = 0;
    PAIREX_UNROLL
    for (const std::uint8_t byte : bytes.last<8>()) word = word << 8 | byte;
    value[i++] = word;
  }
  for (const std::uint8_t byte : bytes) value[i] = value[i] << 8 | byte;
  return value;
}

template <std::size_t Size, std::size_t N>
constexpr std::array<std::uint8_t, Size> to_big_endian(const Words<N>& value) {
  std::array<std::uint8_t, Size> bytes{};
  for (std::size_t i = 0; i < Size; ++i) {
    bytes[Size - 1 - i] = static_cast<std::uint8_t>(value[i / 8] >> (i % 8 * 8));
  }
  return bytes;
}

}  // namespace pairex::detail::inline core::inline PAIREX_ISA
PAIREX_ISA_END
