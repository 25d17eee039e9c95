#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "../core/byte_view.hpp"
#include "../core/wipe.hpp"
#include "../curves/curve.hpp"
#include "scalar.hpp"

namespace pairex {

/// A member of one of a curve's three groups of order r: use it as `G1`, `G2` or `Gt`. The first
/// two are written additively and the last multiplicatively. Everything is constant-time and
/// reveals only its verdict; values are wiped on destruction.
template <Curve C, Group G>
class Element {
  static_assert(detail::require_built<C>());
  static constexpr bool additive = G != Group::gt;
  static constexpr std::size_t degree = detail::coordinate_degree<C, G>;

 public:
  using curve = C;
  static constexpr Group group = G;

  /// Those of x and then of y, or those of w^0, w^2, w^4, w^1, w^3, w^5. The point at infinity has
  /// all zeros.
  using Coefficients = detail::ElementCoefficients<C, G>;

  using Bytes = detail::ElementBytes<C, G>;
  static constexpr std::size_t encoded_size = sizeof(Bytes);

  /// The identity.
  Element();
  [[nodiscard]] static Element identity() { return {}; }
  /// That of `Gt` is the pairing of the other two. Powers of this value and of its copies come from
  /// a fixed-base table, which the first of them fills. That a value is such a copy is not secret.
  [[nodiscard]] static const Element& generator();
  /// Uniform in the group: the generator to a random power, which is wiped.
  template <RandomSource Source = SystemRandom>
  [[nodiscard]] static Element random(Source&& source = {}) {
    return generator().power(Scalar<C>::random(source));
  }
  [[nodiscard]] bool is_identity() const { return equals(identity()); }

  /// Points are compressed.
  [[nodiscard]] Bytes encode() const;
  /// Accepts exactly what `encode` can give. Throws `Error`, which says why.
  [[nodiscard]] static Element decode(std::span<const std::uint8_t> bytes);
  [[nodiscard]] static std::optional<Element> try_decode(std::span<const std::uint8_t> bytes);

  [[nodiscard]] Coefficients coefficients() const;
  /// Throws `Error` unless they are those of a member.
  [[nodiscard]] static Element from_coefficients(const Coefficients& coefficients);

  /// RFC 9380's hash_to_curve. The tag names the protocol and the use; an empty one throws `Error`.
  [[nodiscard]] static Element hash(ByteView message, ByteView tag)
    requires additive;
  /// Its encode_to_curve, which is faster and is not a random oracle.
  [[nodiscard]] static Element hash_nonuniform(ByteView message, ByteView tag)
    requires additive;
  /// Its map from a field element, with the cofactor cleared. Throws `Error` if a coefficient is p
  /// or more.
  [[nodiscard]] static Element map(const std::array<Coefficient<C>, degree>& u)
    requires additive;

  /// The encoding, in hex. For public values only.
  [[nodiscard]] std::string to_string() const;
  /// Reads that, or an uncompressed point or a torus form in hex, or coefficients in decimal or 0x
  /// hex joined by commas, or `gen` or `identity`. Throws `Error` unless it is a member. For public
  /// values only.
  [[nodiscard]] static Element parse(std::string_view text);

  friend bool operator==(const Element& a, const Element& b) { return a.equals(b); }

  // clang-format off
  friend Element operator+(const Element& p, const Element& q) requires additive { return p.combine_with(q); }
  friend Element operator-(const Element& p, const Element& q) requires additive { return p + -q; }
  friend Element operator-(const Element& p) requires additive { return p.negate_or_invert(); }
  friend Element operator*(const Scalar<C>& s, const Element& p) requires additive { return p.power(s); }
  friend Element operator*(const Element& p, const Scalar<C>& s) requires additive { return s * p; }
  Element& operator+=(const Element& q) requires additive { return *this = *this + q; }
  Element& operator-=(const Element& q) requires additive { return *this = *this - q; }
  Element& operator*=(const Scalar<C>& s) requires additive { return *this = s * *this; }

  friend Element operator*(const Element& g, const Element& h) requires(!additive) { return g.combine_with(h); }
  friend Element operator/(const Element& g, const Element& h) requires(!additive) { return g * h.inverse(); }
  [[nodiscard]] Element inverse() const requires(!additive) { return negate_or_invert(); }
  [[nodiscard]] Element pow(const Scalar<C>& s) const requires(!additive) { return power(s); }
  Element& operator*=(const Element& h) requires(!additive) { return *this = *this * h; }
  Element& operator/=(const Element& h) requires(!additive) { return *this = *this / h; }

  // A power by a machine integer is constant-time too, and costs by the width of its type.
  template <detail::MachineInteger N> friend Element operator*(N n, const Element& p) requires additive { return p.power(n); }
  template <detail::MachineInteger N> friend Element operator*(const Element& p, N n) requires additive { return p.power(n); }
  template <detail::MachineInteger N> Element& operator*=(N n) requires additive { return *this = power(n); }
  template <detail::MachineInteger N> [[nodiscard]] Element pow(N n) const requires(!additive) { return power(n); }
  // clang-format on

 private:
  friend detail::Access;

  [[nodiscard]] Element combine_with(const Element& other) const;
  [[nodiscard]] Element negate_or_invert() const;
  [[nodiscard]] Element power(const Scalar<C>& exponent) const;
  template <detail::MachineInteger N>
  [[nodiscard]] Element power(N n) const {
    using Limits = std::numeric_limits<N>;
    return short_power(detail::Wiped<std::uint64_t>{static_cast<std::uint64_t>(n)}.value,
                       {Limits::digits + (Limits::is_signed ? 1 : 0), Limits::is_signed});
  }
  [[nodiscard]] Element short_power(const std::uint64_t& word, detail::IntegerType type) const;
  [[nodiscard]] bool equals(const Element& other) const;

  detail::SecretValue<detail::Storage<C, G>> storage_;
  bool is_generator_ = false;  // set only by `generator`, so it never depends on a secret
};

template <Curve C>
using G1 = Element<C, Group::g1>;
template <Curve C>
using G2 = Element<C, Group::g2>;
template <Curve C>
using Gt = Element<C, Group::gt>;

/// `G1`, `G2` or `Gt` of any curve.
template <class E>
concept GroupElement = std::same_as<E, Element<typename E::curve, E::group>>;

// For code that treats the three groups alike.

/// `s * a` or `a.pow(s)`, for a scalar or a machine integer.
template <Curve C, Group G, std::convertible_to<Scalar<C>> Exponent = Scalar<C>>
[[nodiscard]] Element<C, G> pow(const Element<C, G>& a, const Exponent& s) {
  if constexpr (G == Group::gt) {
    return a.pow(s);
  } else {
    return s * a;
  }
}

/// `pow` for a public exponent, in a time that depends on its size: that of -1 or 1000 is small.
/// The base may be a secret.
template <Curve C, Group G>
[[nodiscard]] Element<C, G> pow_vartime(const Element<C, G>& a,
                                        const std::type_identity_t<Scalar<C>>& s);

/// `a + b` or `a * b`.
template <Curve C, Group G>
[[nodiscard]] Element<C, G> combine(const Element<C, G>& a, const Element<C, G>& b) {
  if constexpr (G == Group::gt) {
    return a * b;
  } else {
    return a + b;
  }
}

/// `-a` or `a.inverse()`.
template <Curve C, Group G>
[[nodiscard]] Element<C, G> inverse(const Element<C, G>& a) {
  if constexpr (G == Group::gt) {
    return a.inverse();
  } else {
    return -a;
  }
}

namespace detail::inline api {
template <class Range>
  requires requires(const Range& range) { std::span(range); }
using ItemOf = typename decltype(std::span(std::declval<const Range&>()))::value_type;

/// Elements side by side in memory: an array, a vector or a span.
template <class R>
concept ElementRange = GroupElement<ItemOf<R>>;

template <ElementRange R>
using ElementOf = ItemOf<R>;

/// An argument that may be an array, a vector, a span or a braced list.
template <std::copyable T>
struct ListOf : std::span<const T> {
  using std::span<const T>::span;
  // NOLINTBEGIN(google-explicit-constructor)
  ListOf(std::span<const T> items) : std::span<const T>(items) {}
  ListOf(std::initializer_list<T> items) : std::span<const T>(items) {}
  // NOLINTEND(google-explicit-constructor)
};

template <GroupElement E>
using ScalarsFor = ListOf<Scalar<typename E::curve>>;
}  // namespace detail::inline api

}  // namespace pairex
