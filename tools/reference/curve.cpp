#include "tools/reference/curve.hpp"

#include <concepts>
#include <optional>
#include <string_view>

#include "tools/reference/refusal.hpp"

namespace pairex::reference {
namespace {

/// Half of all x give a point, so only a curve with no point of order r uses these up.
constexpr int max_abscissas = 256;

/// Clears the cofactor of the first point, with x = n over Fp or x = n + u over Fq, for which that
/// does not give the identity. Returns nothing if the result's order is not r.
///
/// A point of order r proves that the curve has the expected order: r divides the order of only one
/// of the six curves y^2 = x^3 + b over Fp, and of only one sextic twist of that curve over Fq.
std::optional<Point> find_generator(const Element& b, const Integer& order, const Integer& r) {
  const Field& field = b.field();
  Element x = field.degree() == 1 ? field(0) : field.element({0, 1});
  for (int n = 0; n < max_abscissas; ++n, x = x + field(1)) {
    const Point point = order / r * lift_x(x, b).value_or(Point());
    if (point.is_identity()) continue;
    return (r * point).is_identity() ? std::optional(point) : std::nullopt;
  }
  return std::nullopt;
}

/// A curve y^2 = x^3 + b of the right order, picked from several by `choice`.
template <std::regular Choice>
struct Found {
  Choice choice;
  Element b;
  Point generator;
};

Found<int> find_curve(const Parameters& parameters, const Field& fp, std::optional<int> declared) {
  for (int b = declared.value_or(1); b <= declared.value_or(max_small_constant); ++b) {
    if (fp(b).is_zero()) continue;
    if (const auto generator = find_generator(fp(b), parameters.curve_order, parameters.r)) {
      return {b, fp(b), *generator};
    }
  }
  if (!declared) throw Refusal("no b up to {} gives the right order", max_small_constant);
  throw Refusal("b: y^2 = x^3 + {} has the wrong order; {} would work", *declared,
                find_curve(parameters, fp, std::nullopt).choice);
}

Found<Twist> find_twist(const Parameters& parameters, const Tower& tower, int b) {
  const Element xi = tower.fk.root().pow(6).part(0);
  for (const Twist twist : {Twist::divisive, Twist::multiplicative}) {
    const Element twist_b = (twist == Twist::divisive ? xi.inverse() : xi) * b;
    if (const auto generator = find_generator(twist_b, parameters.twist_order, parameters.r)) {
      return {twist, twist_b, *generator};
    }
  }
  throw Refusal("neither sextic twist has a point of order r");
}

Point checked_generator(std::string_view key, const Coordinates& declared, const Element& b,
                        const Integer& r) {
  const Point point(b.field().element(declared.x), b.field().element(declared.y));
  if (!point.is_on_curve(b)) throw Refusal("{}: the point is not on the curve", key);
  if (!(r * point).is_identity()) throw Refusal("{}: the point is not in the order-r group", key);
  return point;
}

}  // namespace

Curve build_curve(const Declaration& declaration) {
  const Parameters parameters = derive_parameters(declaration.family, declaration.seed);
  const Tower tower = build_tower(declaration, parameters.p);
  auto [b, curve_b, g1] = find_curve(parameters, tower.fp, declaration.b);
  auto [twist, twist_b, g2] = find_twist(parameters, tower, b);
  if (declaration.g1) g1 = checked_generator("g1", *declaration.g1, curve_b, parameters.r);
  if (declaration.g2) g2 = checked_generator("g2", *declaration.g2, twist_b, parameters.r);
  return {parameters, tower, declaration.name, b, twist, twist_b, g1, g2};
}

Curve load_curve(const std::filesystem::path& file) { return build_curve(read_declaration(file)); }

Point untwist(const Curve& curve, const Point& point) {
  if (point.is_identity()) return point;
  const Element scale = curve.fk.root().pow(curve.twist == Twist::divisive ? 1 : -1);
  return {curve.fk(point.x()) * scale.pow(2), curve.fk(point.y()) * scale.pow(3)};
}

}  // namespace pairex::reference
