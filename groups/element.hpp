#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include "../core/wipe.hpp"
#include "../curves/curve.hpp"
#include "scalar.hpp"
#include "storage.hpp"

namespace pairex {

/// A member of one of a curve's three groups of order r: use it as `G1`, `G2` or `Gt`. The first
/// two are written additively and the last multiplicatively. Everything is constant-time and
/// reveals only its verdict; values are wiped on destruction.
template <Curve C, Group G>
class Element {
  static constexpr bool additive = G != Group::gt;
  static constexpr std::size_t degree = detail::coordinate_degree<C, G>;
  static constexpr std::size_t spare_bits = 8 * sizeof(Coefficient<C>) - C::field_bits;

 public:
  using curve = C;
  static constexpr Group group = G;

  /// Those of x and then of y, or those of w^0, w^2, w^4, w^1, w^3, w^5. The point at infinity has
  /// all zeros.
  using Coefficients = std::array<Coefficient<C>, (additive ? 2 : 6) * degree>;

  static constexpr std::size_t encoded_size =
      additive ? degree * sizeof(Coefficient<C>) + (spare_bits < 2 ? 1 : 0) : sizeof(Coefficients);
  using Bytes = std::array<std::uint8_t, encoded_size>;

  /// The identity.
  Element();
  [[nodiscard]] static Element identity() { return {}; }
  /// That of `Gt` is the pairing of the other two.
  [[nodiscard]] static Element generator();
  [[nodiscard]] bool is_identity() const { return equals(identity()); }

  /// Points are compressed.
  [[nodiscard]] Bytes encode() const;
  /// Accepts exactly what `encode` can give. Throws `Error`, which says why.
  [[nodiscard]] static Element decode(std::span<const std::uint8_t> bytes);
  [[nodiscard]] static std::optional<Element> try_decode(std::span<const std::uint8_t> bytes);

  [[nodiscard]] Coefficients coefficients() const;
  /// Throws `Error` unless they are those of a member.
  [[nodiscard]] static Element from_coefficients(const Coefficients& coefficients);

  friend bool operator==(const Element& a, const Element& b) { return a.equals(b); }

  // clang-format off
  friend Element operator+(const Element& p, const Element& q) requires additive { return p.combined(q); }
  friend Element operator-(const Element& p, const Element& q) requires additive { return p + -q; }
  friend Element operator-(const Element& p) requires additive { return p.inverted(); }
  friend Element operator*(const Scalar<C>& s, const Element& p) requires additive { return p.raised(s); }
  friend Element operator*(const Element& p, const Scalar<C>& s) requires additive { return s * p; }
  Element& operator+=(const Element& q) requires additive { return *this = *this + q; }
  Element& operator-=(const Element& q) requires additive { return *this = *this - q; }
  Element& operator*=(const Scalar<C>& s) requires additive { return *this = s * *this; }

  friend Element operator*(const Element& g, const Element& h) requires(!additive) { return g.combined(h); }
  friend Element operator/(const Element& g, const Element& h) requires(!additive) { return g * h.inverse(); }
  [[nodiscard]] Element inverse() const requires(!additive) { return inverted(); }
  [[nodiscard]] Element pow(const Scalar<C>& s) const requires(!additive) { return raised(s); }
  Element& operator*=(const Element& h) requires(!additive) { return *this = *this * h; }
  Element& operator/=(const Element& h) requires(!additive) { return *this = *this / h; }
  // clang-format on

 private:
  friend detail::Access;

  [[nodiscard]] Element combined(const Element& other) const;
  [[nodiscard]] Element inverted() const;
  [[nodiscard]] Element raised(const Scalar<C>& exponent) const;
  [[nodiscard]] bool equals(const Element& other) const;

  detail::Wiped<detail::Storage<C, G>> storage_;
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

/// `s * a` or `a.pow(s)`.
template <Curve C, Group G>
[[nodiscard]] Element<C, G> pow(const Element<C, G>& a, const std::type_identity_t<Scalar<C>>& s) {
  if constexpr (G == Group::gt) {
    return a.pow(s);
  } else {
    return s * a;
  }
}

/// `a + b` or `a * b`.
template <Curve C, Group G>
[[nodiscard]] Element<C, G> combine(const Element<C, G>& a, const Element<C, G>& b) {
  if constexpr (G == Group::gt) {
    return a * b;
  } else {
    return a + b;
  }
}

/// Elements side by side in memory: an array, a vector or a span.
template <class R>
concept ElementRange = requires(const R& range) {
  std::span(range);
  requires GroupElement<typename decltype(std::span(range))::value_type>;
};

namespace detail {
template <ElementRange R>
using ElementOf = typename decltype(std::span(std::declval<const R&>()))::value_type;
}  // namespace detail

}  // namespace pairex
