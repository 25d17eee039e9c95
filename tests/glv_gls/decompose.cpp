#include <functional>
#include <string>

#include "tests/catch.hpp"
#include "tests/glv_gls/lattice_view.hpp"
#include "tests/support/reference_group.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/shared_files.hpp"

namespace pairex::test {
namespace {

struct Decomposition {
  const reference::Curve* curve;
  std::string kind;
  LatticeView lattice;
  std::size_t dimension;
  Integer eigenvalue;
};

/// The cube root of 1 modulo r by which (zeta x, y) acts on G1.
Integer glv_eigenvalue(const reference::Curve& curve, const Integer& zeta) {
  const Integer root = powm(curve.p, curve.k / 3, curve.r);
  const reference::Point image(curve.g1.x() * zeta, curve.g1.y());
  const Integer eigenvalue = root * curve.g1 == image ? root : curve.r - 1 - root;
  REQUIRE(eigenvalue * curve.g1 == image);
  return eigenvalue;
}

void for_each_decomposition(const std::function<void(const Decomposition&)>& visit) {
  REQUIRE_FALSE(enrolled<LatticesView>().empty());
  for (const LatticesView& view : enrolled<LatticesView>()) {
    INFO("on " << view.name);
    const reference::Curve& curve = reference_curve(view.name);
    visit({&curve, "glv", view.glv, 2, glv_eigenvalue(curve, from_words(view.zeta))});
    visit({&curve, "gls", view.gls, curve.k / 3, curve.p % curve.r});
  }
}

void check_scalar(const Decomposition& split, const Integer& scalar) {
  CAPTURE(split.kind, scalar);
  const Integer& r = split.curve->r;
  const auto parts = split.lattice.decompose(to_words({scalar}, (byte_length(r) + 7) / 8));
  REQUIRE(parts.size() == split.dimension);
  Integer sum = 0;
  for (std::size_t i = parts.size(); i-- > 0;) {
    const Integer magnitude = from_words(parts[i].magnitude);
    REQUIRE(reference::bit_length(magnitude) <= split.lattice.bits);
    sum = sum * split.eigenvalue + magnitude * (1 - 2 * Integer(parts[i].sign_bit));
  }
  REQUIRE(reference::mod(sum, r) == scalar);
}

TEST_CASE("Mini-scalars are short and add up to the scalar", "[glv_gls]") {
  for_each_decomposition([](const Decomposition& split) {
    const Integer& r = split.curve->r;
    CHECK(split.lattice.bits <= reference::bit_length(r) / split.dimension + 2);
    if (r < 1'000'000) {
      for (Integer scalar = 0; scalar < r; ++scalar) check_scalar(split, scalar);
    } else {
      for (const Integer& scalar : Random().operands_below(r, 2000)) check_scalar(split, scalar);
    }
  });
}

TEST_CASE("The oracle's corner scalars stay within the proven widths", "[vectors]") {
  if (lacks_shared_files()) return;
  for_each_decomposition([](const Decomposition& split) {
    const Json oracle = read_oracle(split.curve->name);
    if (oracle.is_null()) return;
    const Json facts = read_shared("oracle/curves.json").at(split.curve->name).at(split.kind);
    CHECK(split.lattice.bits <= facts.at("bound_bits").get<std::size_t>());
    bool met_corner = false;
    for (const Json& row : oracle.at("scalars")) {
      met_corner = met_corner || row.at("label") == split.kind + "-corner";
      check_scalar(split, integer(row.at("s")));
      check_scalar(split, reference::mod(-integer(row.at("s")), split.curve->r));
    }
    CHECK(met_corner);
  });
}

}  // namespace
}  // namespace pairex::test
