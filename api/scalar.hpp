#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "../core/byte_view.hpp"
#include "../core/random.hpp"
#include "../core/wipe.hpp"
#include "../curves/list.hpp"
#include "access.hpp"

namespace pairex {
namespace detail::inline api {
template <class T>
concept MachineInteger =
    std::integral<T> && sizeof(T) <= sizeof(std::uint64_t) && !std::same_as<T, char>;
}  // namespace detail::inline api

/// An integer modulo the group order r. Constant-time except where noted; wiped on destruction.
template <Curve C>
class Scalar {
  static_assert(detail::require_built<C>());

 public:
  using curve = C;

  using Bytes = detail::ScalarBytes<C>;
  static constexpr std::size_t encoded_size = sizeof(Bytes);

  /// The number r, big-endian.
  [[nodiscard]] static Bytes order();

  /// Zero.
  Scalar() = default;

  /// Implicit, so that `3 * p` and `s + 1` mean what they say.
  template <detail::MachineInteger Integer>
  Scalar(Integer value)  // NOLINT(google-explicit-constructor)
      : Scalar(from_word(detail::Wiped<std::uint64_t>{static_cast<std::uint64_t>(value)}.value,
                         std::signed_integral<Integer>)) {}

  /// Uniform among all r values, up to a bias below 2^-128.
  template <RandomSource Source = SystemRandom>
  [[nodiscard]] static Scalar random(Source&& source = {}) {
    detail::Wiped<std::array<std::uint8_t, encoded_size + 16>> bytes{};
    source(std::span<std::uint8_t>(bytes.value));
    return from_wide_bytes(bytes.value);
  }

  /// A big-endian number of any length, modulo r.
  [[nodiscard]] static Scalar from_wide_bytes(std::span<const std::uint8_t> bytes);

  /// RFC 9380's hash_to_field, modulo r. Throws `Error` if the tag is empty.
  [[nodiscard]] static Scalar hash(ByteView message, ByteView tag);

  /// Decimal or 0x hex, of either sign. Throws `Error` unless its size is below r. For public
  /// values only.
  [[nodiscard]] static Scalar parse(std::string_view text);
  /// The same for a number of up to 4096 bits, which it takes modulo r.
  [[nodiscard]] static Scalar parse_reduced(std::string_view text);
  /// Decimal, from 0 to r - 1. For public values only.
  [[nodiscard]] std::string to_string() const;

  /// Big-endian.
  [[nodiscard]] Bytes encode() const;
  /// Throws `Error` unless there are `encoded_size` bytes and the number is below r.
  [[nodiscard]] static Scalar decode(std::span<const std::uint8_t> bytes);
  [[nodiscard]] static std::optional<Scalar> try_decode(std::span<const std::uint8_t> bytes);

  /// Throws `Error` for zero, as does division by it. That reveals only whether it is zero.
  [[nodiscard]] Scalar inverse() const;
  /// Gives zero for zero, and reveals nothing.
  [[nodiscard]] Scalar inverse_or_zero() const;
  /// 0^0 is 1. A negative power is one of the inverse, so for zero it throws `Error`.
  template <detail::MachineInteger Integer>
  [[nodiscard]] Scalar pow(Integer exponent) const {
    return power(detail::Wiped<std::uint64_t>{static_cast<std::uint64_t>(exponent)}.value,
                 std::signed_integral<Integer>);
  }
  /// The exponent counts as its number from 0 to r - 1.
  [[nodiscard]] Scalar pow(const Scalar& exponent) const;
  /// The exponent is big-endian, of any length.
  [[nodiscard]] Scalar pow(std::span<const std::uint8_t> exponent) const;
  /// The root that is at most (r - 1)/2. It reveals only whether there is one.
  [[nodiscard]] std::optional<Scalar> sqrt() const;
  [[nodiscard]] bool is_zero() const { return equals(Scalar()); }

  friend Scalar operator+(const Scalar& a, const Scalar& b) { return result_of<add>(a, b); }
  friend Scalar operator-(const Scalar& a, const Scalar& b) { return result_of<subtract>(a, b); }
  friend Scalar operator*(const Scalar& a, const Scalar& b) { return result_of<multiply>(a, b); }
  friend Scalar operator/(const Scalar& a, const Scalar& b) { return a * b.inverse(); }
  friend Scalar operator-(const Scalar& a) { return Scalar() - a; }
  Scalar& operator+=(const Scalar& other) { return add(*this, *this, other), *this; }
  Scalar& operator-=(const Scalar& other) { return subtract(*this, *this, other), *this; }
  Scalar& operator*=(const Scalar& other) { return multiply(*this, *this, other), *this; }
  Scalar& operator/=(const Scalar& other) { return *this *= other.inverse(); }

  friend bool operator==(const Scalar& a, const Scalar& b) { return a.equals(b); }

 private:
  friend detail::Access;

  static Scalar from_word(const std::uint64_t& word, bool is_signed);
  static void add(Scalar& out, const Scalar& a, const Scalar& b);
  static void subtract(Scalar& out, const Scalar& a, const Scalar& b);
  static void multiply(Scalar& out, const Scalar& a, const Scalar& b);
  template <auto Operation>
  static Scalar result_of(const Scalar& a, const Scalar& b) {
    Scalar result;
    Operation(result, a, b);
    return result;
  }
  [[nodiscard]] Scalar power(const std::uint64_t& word, bool is_signed) const;
  [[nodiscard]] bool equals(const Scalar& other) const;

  detail::SecretValue<detail::ScalarStorage<C>> storage_;
};

}  // namespace pairex
