// Multiples from Constantine's vectors, and bytes that gnark-crypto wrote.
#include <string>
#include <tuple>

#include "tests/catch.hpp"
#include "tests/support/shared_files.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

TEST_CASE("Constantine's multiples are reproduced", "[vectors]") {
  if (lacks_shared_files()) return;
  const auto source = GENERATE(table<std::string, std::string, std::string>({
      {"bls12-381", "BLS12_381", "255"},
      {"bls12-377", "BLS12_377", "253"},
      {"alt-bn128", "BN254_Snarks", "254"},
  }));
  on_curve(std::get<0>(source), [&](const TestedCurve& curve) {
    curve.for_each_group([&](const TestedGroup& group) {
      if (!group.reference().has_points()) return;
      const Json file = read_shared(
          "vectors/scalar-mul/tv_" + std::get<1>(source) + "_scalar_mul_" +
          (group.view().group == Group::g1 ? "G1_" : "G2_") + std::get<2>(source) + "bit.json");
      REQUIRE(file.at("vectors").size() == 40);
      on_each_backend([&] {
        for (const Json& row : thinned<Json>(file.at("vectors"))) {
          INFO("case " << row.at("id"));
          const Value base = group.make(integers(row.at("P")));
          CHECK(group.read(group.power(base, integer(row.at("scalar")))) == integers(row.at("Q")));
        }
      });
    });
  });
}

TEST_CASE("Points and pairings have gnark-crypto's bytes", "[vectors]") {
  if (lacks_shared_files()) return;
  const std::string name = GENERATE("bls12-381", "bls12-377", "alt-bn128");
  on_curve(name, [&](const TestedCurve& curve) {
    const Json rows = read_shared("vectors/generated/gnark-crypto.json").at(name);
    REQUIRE_FALSE(rows.empty());
    for (const Json& row : thinned<Json>(rows)) {
      const auto bytes = [&](const char* key) { return from_hex(row.at(key).get<std::string>()); };
      const auto decoded = [&](Group which, const char* logarithm, const char* key) {
        const TestedGroup group = curve.group(which);
        const Value point = group.power(group.view().generator(), integer(row.at(logarithm)));
        CHECK(group.view().encode(point) == bytes(key));
        return group.view().decode(bytes(key));
      };
      on_each_backend([&] {
        const Value value = curve.pair(decoded(Group::g1, "a", "g1_compressed"),
                                       decoded(Group::g2, "b", "g2_compressed"));
        CHECK(curve.group(Group::gt).view().encode(value) == bytes("gt"));
      });
    }
  });
}

}  // namespace
}  // namespace pairex::test
