#include "tests/constant_time/checks.hpp"
#include "tests/support/backend_choice.hpp"
#include "tests/support/variant_view.hpp"

namespace pairex::test {
namespace {

// The code is the same on every curve but for the twist and the chains, and `ifma` has none of its
// own.
TEST_CASE("Variants, tori and fp-simd reveal nothing", "[variants]") {
  for_each_view([](const CurveView& curve) {
    if (curve.name != "bls12-381" && curve.name != "bn256-nns") return;
    const VariantView view = variant_view(curve.name);
    const GroupView &g1 = curve.groups.at(0), &g2 = curve.groups.at(1), &gt = curve.groups.at(2);
    const Value p = secret(g1, g1.generator()), q = secret(g2, g2.generator());
    const auto check = [&](const std::function<void(Value&)>& call) {
      check_value("into GT", gt, [&] {
        Value g = secret(gt, gt.generator());
        call(g);
        return g;
      });
    };
    for (const PairingMethod method : all_methods()) {
      CAPTURE(method.variant, method.coordinates);
      check([&](Value& g) { view.pair(g, method, p, q); });
    }
    for (const auto& on_torus : view.on_torus) {
      for (const auto step : torus_steps)
        check([&](Value& g) { on_torus(step, g, g, secret_scalar(curve)); });
    }
    if (curve.name != "bn256-nns") return;
    const BackendChoice choice(Backend::fp_simd);
    check([&](Value& g) { curve.pair(g, p, q); });
  });
}

}  // namespace
}  // namespace pairex::test
