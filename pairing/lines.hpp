// A point T that walks along the twist, and the lines that it draws, evaluated at P.
//
// A line is aX + bY + cZ = 0 on the twist. Moved to the curve and scaled by an element of a
// subfield, its value at P = (x : y : z) is
//
//   b y + a x w + c z w^3     on a divisive twist,
//   c z + a x w^2 + b y w^3   on a multiplicative one.
//
// At P = (0 : 1 : 0) that lies in a subfield, so the identity needs no special case.
#pragma once

#include <array>
#include <cstddef>

#include "field/sextic.hpp"
#include "models/weierstrass.hpp"

namespace pairex::detail {

/// The lines of a curve, in homogeneous coordinates.
template <CurveEquation E>
struct Lines {
  using Point = typename Weierstrass<E>::Element;

  /// -3X^2, Y^2, 3bZ^2, 2XY and 2YZ, of the first three elements of the row.
  template <Row R>
  PAIREX_INLINE static auto tangent_terms(const R& point) {
    constexpr auto squares = [](const auto& t) {
      return std::array{squared(t[0]), squared(t[1]), squared(t[2]), squared(t[0] + t[1]),
                        squared(t[1] + t[2])};
    };
    constexpr auto terms = [](const auto& t) {
      const auto& [xx, yy, zz, xy, yz] = t;
      return std::array{E::scaled(times<-3>(xx)), E::scaled(yy), E::template times_b<3>(zz),
                        E::scaled(xy - xx - yy), E::scaled(yz - yy - zz)};
    };
    return linear(terms, reduce(multiply(squares, point)));
  }

  /// The cross product of two points that differ.
  PAIREX_INLINE static Point through(const Point& p, const Point& q) {
    constexpr auto products = [](const auto& a, const auto& b) {
      return std::array{product(a[1], b[2]), product(a[2], b[0]), product(a[0], b[1]),
                        product(a[2], b[1]), product(a[0], b[2]), product(a[1], b[0])};
    };
    constexpr auto cross = [](const auto& t) {
      return std::array{t[0] - t[3], t[1] - t[4], t[2] - t[5]};
    };
    return reduce(cross, multiply(products, p, q));
  }
};

template <Layout L>
class Walk {
  using D = typename L::Description;
  using E = Equation<L, true>;
  using Value = typename Sextic<L>::Element;
  static constexpr bool is_divisive = D::twist == Twist::divisive;

 public:
  using Law = Weierstrass<E>;
  using Target = Sextic<L>;
  using Base = typename Weierstrass<Equation<L, false>>::Element;
  using Point = typename Law::Element;

  Walk() = default;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled before use
  /// Starts at T = Q, which is not the identity.
  Walk(const Base& p, const Point& q)  // NOLINT(modernize-pass-by-value): a move would copy
      : p_(p), q_(q), state_(join(q, q)), recorded_(), replayed_() {}

  /// Writes each line (a, b, c) from there on. P must be (1 : 1 : 1).
  void record(Point* lines) { recorded_ = lines; }
  /// Reads each line from there on, and leaves T where it is.
  void replay(const Point* lines) { replayed_ = lines; }

  [[nodiscard]] const Point& start() const { return q_; }
  [[nodiscard]] Point position() const {
    return linear([](const auto& t) { return std::array{t[0], t[1], t[2]}; }, state_);
  }
  void move_to(const Point& t) { state_ = join(t, t); }

  /// Doubles T along its tangent, (-3X^2, 2YZ, Y^2 - 3bZ^2).
  PAIREX_KERNEL void tangent() {
    if (replayed_ != nullptr) return draw(q_, *replayed_++);
    constexpr auto products = [](const auto& t, const auto& p) {
      const auto& [xx, yy, zz, xy, yz] = t;
      return concatenate(Law::doubling_products(xy, yy, yz, zz), evaluate(xx, yz, yy - zz, p));
    };
    constexpr auto sums = [](const auto& t) {
      return concatenate(Law::doubling_sums(t), std::array{t[4], t[5], t[6]});
    };
    state_ = reduce(sums, multiply(products, Lines<E>::tangent_terms(state_), p_));
    note();
  }

  /// Adds a point other than +-T along their chord.
  PAIREX_KERNEL void chord(const Point& other) {
    if (replayed_ != nullptr) return draw(q_, *replayed_++);
    const Point t = position();
    draw(Law::combine(t, other), Lines<E>::through(t, other));
    note();
  }

  /// f times the last line drawn.
  [[nodiscard]] Value times_line(const Value& f) const {
    return Sextic<L>::template times_sparse<is_divisive ? 1 : 2>(f, state_);
  }

  /// The last line drawn.
  [[nodiscard]] Value line() const {
    constexpr auto spread = []<Additive T>(const std::array<T, 6>& t) {
      std::array<T, 6> f{t[3], T{}, T{}, t[5]};
      f[is_divisive ? 1 : 2] = t[4];
      return f;
    };
    return linear(spread, state_);
  }

 private:
  template <Additive T, Additive Ground>
  PAIREX_INLINE static constexpr auto evaluate(const T& a, const T& b, const T& c,
                                               const std::array<Ground, 3>& p) {
    if constexpr (is_divisive) {
      return std::array{product(b, p[1]), product(a, p[0]), product(c, p[2])};
    } else {
      return std::array{product(c, p[2]), product(a, p[0]), product(b, p[1])};
    }
  }

  PAIREX_KERNEL void draw(const Point& t, const Point& line) {
    constexpr auto at_p = [](const auto& l, const auto& p) {
      return evaluate(l[0], l[1], l[2], p);
    };
    state_ = join(t, reduce(multiply(at_p, line, p_)));
  }

  void note() {
    constexpr auto line = [](const auto& t) {
      return std::array{t[4], t[is_divisive ? 3 : 5], t[is_divisive ? 5 : 3]};
    };
    if (recorded_ != nullptr) *recorded_++ = linear(line, state_);
  }

  static Value join(const Point& t, const Point& line) {
    return linear([](const auto& a, const auto& b) { return concatenate(a, b); }, t, line);
  }

  Base p_;
  Point q_;
  Value state_;  // T, and then the three coefficients of the last line
  Point* recorded_;
  const Point* replayed_;
};

}  // namespace pairex::detail
