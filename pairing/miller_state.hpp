// The state of Miller's loop for one pair (P, Q): a multiple T of Q, and the last line at P.
//
// A line is aX + bY + cZ = 0 on the twist. Moved to the curve and scaled by an element of a
// subfield, its value at P = (x : y : z) is
//
//   b y + a x w + c z w^3     on a divisive twist,
//   c z + a x w^2 + b y w^3   on a multiplicative one.
//
// At P = (0 : 1 : 0) that value lies in a subfield, which the final exponentiation takes to 1. So
// the identity needs no special case.
#pragma once

#include <array>

#include "pairing/line_product.hpp"
#include "pairing/lines.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline pairing::inline PAIREX_ISA {

template <Layout L>
class MillerState {
  using D = typename L::Description;
  using E = Equation<L, true>;
  using Value = typename Sextic<L>::Element;
  static constexpr bool is_divisive = D::twist == Twist::divisive;

 public:
  using Law = Weierstrass<E>;
  using Target = Sextic<L>;
  using Base = typename Weierstrass<Equation<L, false>>::Element;
  using Point = typename Law::Element;

  MillerState() = default;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled before use
  /// Starts at T = Q, which is not the identity.
  MillerState(const Base& p, const Point& q)  // NOLINT(modernize-pass-by-value): a move would copy
      : p_(p), q_(q), t_and_line_(join(q, q)), recorded_(), replayed_() {}

  /// Makes each later step append its line (a, b, c) to that array. P must be (1 : 1 : 1), so that
  /// the value of a line is its coefficients.
  void record(Point* lines) { recorded_ = lines; }
  /// Makes each later step take its line from that array, and not compute T.
  void replay(const Point* lines) { replayed_ = lines; }

  [[nodiscard]] const Point& start() const { return q_; }
  [[nodiscard]] Point position() const {
    return linear([](const auto& t) { return std::array{t[0], t[1], t[2]}; }, t_and_line_);
  }
  void move_to(const Point& t) { t_and_line_ = join(t, t); }

  /// Sets T = 2T, and evaluates the tangent (-3X^2, 2YZ, Y^2 - 3bZ^2) at P. The four products of
  /// the doubling and the three of the evaluation share one round.
  PAIREX_KERNEL void doubling_step() {
    if (replayed_ != nullptr) return evaluate_line(q_, *replayed_++);
    constexpr auto products = [](const auto& t, const auto& p) {
      const auto& [xx, yy, zz, xy, yz] = t;
      return concatenate(Law::doubling_products(xy, yy, yz, zz), evaluate(xx, yz, yy - zz, p));
    };
    constexpr auto sums = [](const auto& t) {
      return concatenate(Law::doubling_sums(t), std::array{t[4], t[5], t[6]});
    };
    t_and_line_ = reduce(sums, multiply(products, Lines<E>::tangent_terms(t_and_line_), p_));
    record_line();
  }

  /// Sets T = T + other, and evaluates the line through the two at P. `other` must not be T or -T.
  PAIREX_KERNEL void addition_step(const Point& other) {
    if (replayed_ != nullptr) return evaluate_line(q_, *replayed_++);
    const Point t = position();
    evaluate_line(Law::combine(t, other), Lines<E>::through(t, other));
    record_line();
  }

  /// f times the value of the last step's line, up to a factor that the final exponentiation
  /// removes.
  [[nodiscard]] Value times_line(const Value& f) const {
    return LineProduct < L, is_divisive ? 1 : 2 > ::of(f, t_and_line_);
  }

  /// The value of the last step's line.
  [[nodiscard]] Value line() const {
    constexpr auto spread = []<Additive T>(const std::array<T, 6>& t) {
      std::array<T, 6> f{t[3], T{}, T{}, t[5]};
      f[is_divisive ? 1 : 2] = t[4];
      return f;
    };
    return linear(spread, t_and_line_);
  }

 private:
  /// The three coefficients of the value of the line (a, b, c) at p, in rising powers of w.
  template <Additive T, Additive Ground>
  PAIREX_INLINE static constexpr auto evaluate(const T& a, const T& b, const T& c,
                                               const std::array<Ground, 3>& p) {
    if constexpr (is_divisive) {
      return std::array{product(b, p[1]), product(a, p[0]), product(c, p[2])};
    } else {
      return std::array{product(c, p[2]), product(a, p[0]), product(b, p[1])};
    }
  }

  /// Stores t as the new T, beside the value of the line at P.
  PAIREX_KERNEL void evaluate_line(const Point& t, const Point& line) {
    constexpr auto at_p = [](const auto& l, const auto& p) {
      return evaluate(l[0], l[1], l[2], p);
    };
    t_and_line_ = join(t, reduce(multiply(at_p, line, p_)));
  }

  void record_line() {
    constexpr auto line = [](const auto& t) {
      return std::array{t[4], t[is_divisive ? 3 : 5], t[is_divisive ? 5 : 3]};
    };
    if (recorded_ != nullptr) *recorded_++ = linear(line, t_and_line_);
  }

  static Value join(const Point& t, const Point& line) {
    return linear([](const auto& a, const auto& b) { return concatenate(a, b); }, t, line);
  }

  Base p_;
  Point q_;
  Value t_and_line_;  // T, and then the three coefficients of the last line
  Point* recorded_;
  const Point* replayed_;
};

}  // namespace pairex::detail::inline pairing::inline PAIREX_ISA
PAIREX_ISA_END
