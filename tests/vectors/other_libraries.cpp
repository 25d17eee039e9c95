// Multiples from Constantine's vectors, bytes that gnark-crypto and arkworks wrote, and the CFRG
// draft's pairing.
#include <algorithm>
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
      const Json file = read_shared("vectors/scalar-mul/tv_" + std::get<1>(source) +
                                    "_scalar_mul_" + (group.which() == Group::g1 ? "G1_" : "G2_") +
                                    std::get<2>(source) + "bit.json");
      REQUIRE(file.at("vectors").size() == 40);
      on_each_backend([&] {
        for (const Json& row : file.at("vectors")) {
          INFO("case " << row.at("id"));
          const AnyElement base = group.make(integers(row.at("P")));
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
    for (const Json& row : rows) {
      const auto bytes = [&](const std::string& key) {
        return from_hex(row.at(key).get<std::string>());
      };
      const auto decoded = [&](Group which, const char* logarithm, const std::string& key) {
        const TestedGroup group = curve.group(which);
        const AnyElement point = group.power(group.generator(), integer(row.at(logarithm)));
        CHECK(group.calls().encode_as(Encoding::uncompressed, point) ==
              bytes(key + "_uncompressed"));
        CHECK(group.calls().equal(
            group.calls().decode_as(Encoding::uncompressed, bytes(key + "_uncompressed")), point));
        CHECK(point.encode() == bytes(key + "_compressed"));
        return group.calls().decode(bytes(key + "_compressed"));
      };
      on_each_backend([&] {
        const AnyElement value =
            curve.pair(decoded(Group::g1, "a", "g1"), decoded(Group::g2, "b", "g2"));
        CHECK(value.encode() == bytes("gt"));
      });
    }
  });
}

/// Little-endian coefficients, with flags in the top two bits.
AnyElement arkworks_point(const TestedGroup& group, const Json& hex) {
  Bytes bytes = from_hex(hex.get<std::string>());
  bytes.back() &= 0x3f;
  std::ranges::reverse(bytes);
  Integers coefficients = from_bytes(bytes, byte_length(group.curve().reference().p));
  std::ranges::reverse(coefficients);
  return group.make(coefficients);
}

TEST_CASE("Points and pairings have arkworks's values", "[vectors]") {
  if (lacks_shared_files()) return;
  const std::string name = GENERATE("bls12-381", "bls12-377", "alt-bn128");
  on_curve(name, [&](const TestedCurve& curve) {
    const Json rows = read_shared("vectors/generated/arkworks.json").at(name);
    REQUIRE_FALSE(rows.empty());
    const GroupCalls& gt = curve.group(Group::gt).calls();
    for (const Json& row : rows) {
      const auto point = [&](Group which, const char* logarithm, const char* key) {
        const TestedGroup group = curve.group(which);
        const AnyElement multiple = group.power(group.generator(), integer(row.at(logarithm)));
        const Json& hex = row.at(key);
        const bool is_zcash = name == "bls12-381";
        CHECK(group.calls().equal(
            multiple, is_zcash ? group.calls().decode_as(Encoding::uncompressed,
                                                         from_hex(hex.get<std::string>()))
                               : arkworks_point(group, hex)));
        return multiple;
      };
      on_each_backend([&] {
        const AnyElement value = curve.pair(point(Group::g1, "a", "g1_uncompressed"),
                                            point(Group::g2, "b", "g2_uncompressed"));
        const Bytes bytes = from_hex(row.at("gt").get<std::string>());
        CHECK(gt.encode_as(Encoding::arkworks, value) == bytes);
        CHECK(gt.equal(gt.decode_as(Encoding::arkworks, bytes), value));
      });
    }
  });
}

TEST_CASE("The textbook pairing is the CFRG draft's", "[vectors]") {
  if (lacks_shared_files()) return;
  on_curve(GENERATE("bls12-381", "bn462"), [](const TestedCurve& curve) {
    const Json file = read_shared("vectors/cfrg-pairing/" + curve.name() + ".json");
    on_each_backend([&] {
      const AnyElement value =
          curve.calls().pair_textbook(curve.group(Group::g1).make(integers(file.at("P"))),
                                      curve.group(Group::g2).make(integers(file.at("Q"))));
      CHECK(curve.group(Group::gt).read(value) == integers(file.at("e")));
    });
  });
}

}  // namespace
}  // namespace pairex::test
