// States of Miller's loop whose point T moves on the curve or on its twist, in any coordinates.
// Rows are arrays.
#pragma once

#include <array>
#include <cstddef>

#include "pairing/line_product.hpp"
#include "pairing/study/coordinates.hpp"
#include "pairing/study/torus_laws.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline pairing::inline PAIREX_ISA {

/// The moving point, and the three terms a x, b y and c z of its last line at the fixed one.
template <Layout L, bool OnTwist>
class VariantMillerState {
  using MovingPoint = MillerPoint<Equation<L, OnTwist>>;

 public:
  using Law = Weierstrass<Equation<L, OnTwist>>;
  using Point = typename MovingPoint::Point;
  using Fixed = typename Weierstrass<Equation<L, !OnTwist>>::Element;

  [[nodiscard]] const Point& start() const { return start_; }
  [[nodiscard]] Point position() const { return point_.position(); }
  void move_to(const Point& t) { point_.move_to(t); }
  void doubling_step() { evaluate(point_.doubling_step()); }
  void addition_step(const Point& other) { evaluate(point_.addition_step(other)); }

 protected:
  /// In affine coordinates every line has b = 1. Scaling the fixed point to y = 1 then makes the
  /// term b y equal to 1, which saves products in the field but not on the torus.
  VariantMillerState(const Point& start, const Fixed& at, Coordinates system, bool is_on_torus)
      : point_(system, is_on_torus),
        start_(point_.prepared(start)),
        at_(at),
        is_monic_(system == Coordinates::affine && !is_on_torus) {
    if (!is_monic_) return;
    const auto scale = inverse(at[1]);
    at_ = {at[0] * scale, {}, at[2] * scale};
  }

  [[nodiscard]] bool is_monic() const { return is_monic_; }
  [[nodiscard]] const std::array<typename L::Fq, 3>& terms() const { return terms_; }

 private:
  PAIREX_KERNEL void evaluate(const typename MovingPoint::Line& line) {
    for (std::size_t i = 0; i < 3; ++i) {
      if (i == 1 && is_monic_) {
        terms_[i] = one<typename L::Fq>();
      } else if constexpr (OnTwist) {
        terms_[i] = reduce(product(line[i], at_[i]));
      } else {
        terms_[i] = reduce(product(at_[i], line[i]));
      }
    }
  }

  MovingPoint point_;
  Point start_;
  Fixed at_;
  bool is_monic_;
  std::array<typename L::Fq, 3> terms_{};
};

/// Its lines are in the sextic field, in one of the two forms of ../miller_state.hpp.
template <Layout L, bool OnTwist>
class FieldMillerState : public VariantMillerState<L, OnTwist> {
  using D = typename L::Description;
  using Fq = typename L::Fq;
  using Base = VariantMillerState<L, OnTwist>;
  using Value = std::array<Fq, 6>;
  static constexpr bool starts_with_y = (D::twist == Twist::divisive) == OnTwist;
  static constexpr std::size_t j = starts_with_y ? 1 : 2;

 public:
  using Target = Sextic<L>;

  FieldMillerState(const typename Base::Point& start, const typename Base::Fixed& at,
                   Coordinates system)
      : Base(start, at, system, false) {}

  [[nodiscard]] Value line() const {
    const auto [l0, m, l3] = sparse();
    Value f{l0, {}, {}, l3};
    f[j] = m;
    return f;
  }

  [[nodiscard]] PAIREX_KERNEL Value times_line(const Value& f) const {
    const auto line = sparse();
    if (!this->is_monic()) return LineProduct<L, j>::of(f, line);
    return starts_with_y ? f + shifted(times_two_terms(f, line[1], line[2]), 1)
                         : shifted(f, 3) + times_two_terms(f, line[0], line[1]);
  }

 private:
  [[nodiscard]] std::array<Fq, 3> sparse() const {
    const auto& [x, y, z] = this->terms();
    return starts_with_y ? std::array{y, x, z} : std::array{z, x, y};
  }

  /// f w^places.
  static Value shifted(const Value& f, std::size_t places) {
    Value result{};
    for (std::size_t i = 0; i < 6; ++i)
      result[i] = i < places ? times_xi<D>(f[i + 6 - places]) : f[i - places];
    return result;
  }

  /// f (low + high w^2), in 10 products.
  static Value times_two_terms(const Value& f, const Fq& low, const Fq& high) {
    const Fq sum = low + high;
    Value result{};
    for (std::size_t i = 0; i < 2; ++i) {
      const auto first = product(f[i], low), second = product(f[i + 2], high);
      result[i] = reduce(first + product(times_xi<D>(f[i + 4]), high));
      result[i + 2] = reduce(product(f[i] + f[i + 2], sum) - first - second);
      result[i + 4] = reduce(second + product(f[i + 4], low));
    }
    return result;
  }
};

/// T moves in G1, and each line is raised to (q^3 - 1)(q + 1) at once, which puts it in T6.
///
/// A line is m0 + m1 v^J + n w^3. With o = v^(J (q - 1)), a cube root of 1, its power is
/// (-o m0 : m1 : (1 - o^2) n). Those constants go into the fixed point.
template <Layout L>
class TorusMillerState : public VariantMillerState<L, false> {
  using D = typename L::Description;
  using Base = VariantMillerState<L, false>;

 public:
  using Target = ProjectiveT6<L>;
  using Value = typename Target::Element;

  TorusMillerState(const typename Base::Point& start, const typename Base::Fixed& at,
                   Coordinates system)
      : Base(start, scaled(at), system, true) {}

  [[nodiscard]] Value line() const {
    const auto& [x, y, z] = this->terms();
    return Target::canonical({z, x, y});
  }
  [[nodiscard]] Value times_line(const Value& f) const { return Target::combine(f, line()); }

 private:
  static typename Base::Fixed scaled(const typename Base::Fixed& q) {
    const auto root = Target::frobenius(Target::identity(), Tower<D>::e)[1];
    const auto z = D::twist == Twist::divisive ? q[2] : times_xi<D>(q[2]);
    return {q[0], q[1] - square(root) * q[1], -(root * z)};
  }
};

}  // namespace pairex::detail::inline pairing::inline PAIREX_ISA
PAIREX_ISA_END
