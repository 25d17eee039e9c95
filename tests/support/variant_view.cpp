#include "tests/support/variant_view.hpp"

#include "curves/list.hpp"
#include "tests/support/erasure.hpp"

namespace pairex::test {
namespace {

template <Curve C, Torus T>
void on_torus(detail::TorusStep step, Value& g, const Value& h, const Value& exponent) {
  using Step = detail::TorusStep;
  Compressed<C, T> a(as<Gt<C>>(g));
  if (step == Step::product) a = a * Compressed<C, T>(as<Gt<C>>(h));
  if (step == Step::square) a = a.square();
  if (step == Step::inverse) a = a.inverse();
  if (step == Step::frobenius) a = a.frobenius();
  if (step == Step::power) a = a.pow(as<Scalar<C>>(exponent));
  as<Gt<C>>(g) = a.decompress();
}

}  // namespace

VariantView variant_view(std::string_view curve) {
  VariantView view{};
  for_each_curve([&]<Curve C>(C) {
    if (C::name != curve) return;
    view.pair = [](Value& result, PairingMethod method, const Value& p, const Value& q) {
      as<Gt<C>>(result) = pair_by(method, as<G1<C>>(p), as<G2<C>>(q));
    };
    view.on_torus = {on_torus<C, Torus::t2>, on_torus<C, Torus::t6>,
                     on_torus<C, Torus::t2_projective>, on_torus<C, Torus::t6_projective>};
  });
  return view;
}

std::vector<PairingMethod> all_methods() {
  std::vector<PairingMethod> methods;
  methods.reserve(detail::variant_names.size() * detail::coordinates_names.size());
  for (std::size_t i = 0; i < detail::variant_names.size() * detail::coordinates_names.size(); ++i)
    methods.push_back({static_cast<Variant>(i / 3), static_cast<Coordinates>(i % 3)});
  return methods;
}

}  // namespace pairex::test
