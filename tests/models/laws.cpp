// Every law and map on every pair of points, against the chord and tangent rule.
#define PAIREX_COMPACT

#include "models/laws.hpp"

#include <vector>

#include "backends/backend.hpp"
#include "field/lanes/ifma/lanes.hpp"
#include "field/words/assembly_fields.hpp"
#include "glv_gls/law.hpp"
#include "tests/catch.hpp"
#include "tests/model/ifma_vector.hpp"
#include "tests/models/tiny_curve.hpp"
#include "tools/reference/point.hpp"

namespace pairex::test {
namespace {

using detail::Addends;
using Coordinates = std::vector<long>;

/// The multiples of a point of prime order, as projective points with Z not 1.
std::vector<Coordinates> subgroup(long p, long order, long cofactor) {
  const reference::Field field(p);
  reference::Point generator;
  for (long x = 3; generator.is_identity(); ++x) {
    generator = cofactor * lift_x(field(x), field(1)).value_or(reference::Point());
  }
  std::vector<Coordinates> points{{0, 5, 0}};
  for (auto point = generator; !point.is_identity(); point = point + generator) {
    const auto z = static_cast<long>(points.size()) + 1;
    points.push_back({static_cast<long>(point.x().coefficients()[0]) * z % p,
                      static_cast<long>(point.y().coefficients()[0]) * z % p, z});
  }
  REQUIRE(std::ssize(points) == order);
  return points;
}

bool is_same_point(const Coordinates& a, const Coordinates& b, long p) {
  for (std::size_t i = 0; i < a.size() * a.size(); ++i) {
    if ((a[i / a.size()] * b[i % a.size()] - a[i % a.size()] * b[i / a.size()]) % p != 0)
      return false;
  }
  return a != Coordinates(a.size()) && b != Coordinates(b.size());
}

template <std::default_initializable D>
bool is_on_model(Model model, const Coordinates& c) {
  const long x = c[0];
  const long y = c[1];
  const long z = c[2];
  const long t = c.back();
  const auto d = static_cast<long>(D::OverFp::d[0][0]);
  const std::array<std::array<long, 2>, 4> equations{
      {{y * y * z - x * x * x - z * z * z, 0},
       {x * x * x + y * y * y + 2 * z * z * z, 0},
       {y * y + 3 * t * t - 6 * x * x - z * z, x * x - t * z},
       {D::OverFp::small_a * x * x + y * y - z * z - d * t * t, x * y - t * z}}};
  const auto [first, second] = equations.at(static_cast<std::size_t>(model));
  return first % D::prime == 0 && second % D::prime == 0;
}

template <detail::Layout L, Model M>
class ModelCheck {
  using D = typename L::Description;
  using Fp = typename L::Fp;
  using Law = detail::ModelLaw<M, detail::Equation<L, false>>;
  using Element = typename Law::Element;

 public:
  ModelCheck() {
    for (const Coordinates& point : points_) {
      const auto plain = detail::tabulate<3>(
          [&](std::size_t i) { return Fp::from_integer({static_cast<detail::Word>(point[i])}); });
      images_.push_back(Law::from_weierstrass(L::load(plain), is_zero(plain[2])));
    }
  }

  void run() const {
    CAPTURE(D::prime, name(M), L::round_size);
    expect(Law::identity(), 0);
    for (std::size_t i = 0; i < images_.size(); ++i) {
      CAPTURE(i);
      REQUIRE(is_on_model<D>(M, read(images_[i])));
      expect(Law::inverse(images_[i]), images_.size() - i);
      for (const std::size_t count : {0U, 1U, 2U, 3U}) {
        Element doubled = images_[i];
        detail::double_repeatedly<Law>(doubled, count);
        expect(doubled, i << count);
      }
      for (std::size_t j = 0; j < images_.size(); ++j) check_sums(i, j);
    }
  }

 private:
  template <detail::Row R>
  static Coordinates read(const R& row) {
    Coordinates coordinates;
    for (const Fp& x : L::store(row)) coordinates.push_back(static_cast<long>(x.to_integer()[0]));
    return coordinates;
  }

  static std::optional<Element> affine(const Element& p) {
    const auto plain = L::store(p);
    if (is_zero(plain[2]).declassify()) return {};
    return L::load(each([&](const Fp& x) { return x * inverse(plain[2]); }, plain));
  }

  /// That it is the image of that multiple, and maps back to it.
  void expect(const Element& p, std::size_t multiple) const {
    multiple %= points_.size();
    if (!is_same_point(read(p), read(images_[multiple]), D::prime))
      FAIL("not the image of " << multiple);
    REQUIRE(is_same_point(read(Law::to_weierstrass(p)), points_[multiple], D::prime));
  }

  void check_sums(std::size_t i, std::size_t j) const {
    CAPTURE(j);
    expect(Law::combine(images_[i], images_[j]), i + j);
    const auto p = affine(images_[i]);
    const auto q = affine(images_[j]);
    REQUIRE((q || j == 0));
    if (q) expect(Law::template combine<Addends::mixed>(images_[i], *q), i + j);
    if (p && q) expect(Law::template combine<Addends::affine>(*p, *q), i + j);
  }

  std::vector<Coordinates> points_ = subgroup(D::prime, D::order, D::cofactor);
  std::vector<Element> images_;
};

template <detail::Layout L>
void check_models() {
  detail::for_each_index<models.size()>(
      []<std::size_t I>(detail::Index<I>) { ModelCheck<L, models[I]>().run(); });
}

using General = TinyCurve<421, 37, 12, -2>;
using MinusOne = TinyCurve<1429, 31, 48, -1>;

TEMPLATE_TEST_CASE("Each map is a homomorphism, and each law right on every pair", "[models]",
                   General, MinusOne) {
  check_models<detail::Serial<TestType, detail::PortableKernels>>();
  check_models<detail::Lanes<TestType, detail::PortableKernels, IfmaModel<8, 52>>>();
#ifdef PAIREX_X86_64
  if (is_available(Backend::adx)) check_models<detail::Serial<TestType, detail::AssemblyKernels>>();
#endif
}

}  // namespace
}  // namespace pairex::test
