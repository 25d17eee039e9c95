// What a declaration may leave out, and the reasons for refusing one.
#include "tools/reference/declaration.hpp"

#include <string>
#include <vector>

#include "tests/catch.hpp"
#include "tools/reference/curve.hpp"
#include "tools/reference/refusal.hpp"

namespace pairex::reference {
namespace {

std::string declare(const std::string& family, const std::string& seed,
                    const std::string& options = "") {
  return R"({"type": "Sample", "security_bits": 0, "family": ")" + family + R"(", "seed": )" +
         seed + (options.empty() ? "" : ", ") + options + "}";
}

/// The BLS12 curve with p = 727 and r = 241.
std::string toy_with(const std::string& options) { return declare("bls12", "4", options); }

Curve build(const std::string& json, const std::string& name = "sample") {
  return build_curve(parse_declaration(name, json));
}

void check_refused(const std::string& json, const std::string& reason,
                   const std::string& name = "sample") {
  try {
    build(json, name);
    FAIL_CHECK("accepted " << name << ": " << json);
  } catch (const Refusal& refusal) {
    const std::string message = refusal.what();
    CAPTURE(json, message, reason);
    CHECK(message.find(reason) != std::string::npos);
  }
}

TEST_CASE("Seeds are read as papers write them", "[tools]") {
  CHECK(parse_integer("-2^62-2^55-1") == Integer("-0x4080000000000001"));
  CHECK(parse_integer(" + 2 ^ 4 - 0X1f ") == -15);
  CHECK(parse_integer("1868033^3") == Integer("0x5a76ae9aec588301"));
  CHECK(parse_integer("010") == 10);
  for (const char* text : {"", "-", "0x", "1 2", "2^", "2^-1", "2^3^2", "--1", "1e9", "1.5", "ff",
                           "2*3", "2^99999999999999999999", "4096^4096"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(parse_integer(text), Refusal);
  }
}

TEST_CASE("A family and a seed give the usual curve", "[tools]") {
  const Curve curve = build(declare("BLS12", R"("-0xd201000000010000")"));
  CHECK(curve.b == 4);
  CHECK(curve.beta == -1);
  CHECK(curve.xi == std::vector{1, 1});
  CHECK(curve.twist == Twist::multiplicative);
  CHECK(curve.g1.x() == load_curve(PAIREX_SOURCE_DIR "/curves/declarations/bls12-381.json").g1.x());
}

TEST_CASE("Declared choices are kept", "[tools]") {
  const Curve curve = build(declare("bn", R"("-2^62-2^55-1")", R"("g1": {"x": -1, "y": [1]})"));
  CHECK(curve.g1 == Point(curve.fp(-1), curve.fp(1)));
  CHECK(build(toy_with(R"("beta": -4)")).beta == -4);
  CHECK(build(toy_with(R"("b": 448)")).b == 448);
}

TEST_CASE("A seed that gives no curve is refused", "[tools]") {
  check_refused(declare("bls12", "5"), "must be 1 mod 3");
  check_refused(declare("kss18", "7"), "must be 14 mod 42");
  check_refused(declare("bn", "0"), "p = 0x1, which is not prime");
  check_refused(declare("bn", "2"), "p = 0x3cd, which is not prime");
  check_refused(declare("bls12", "7"), "not prime");
  check_refused(declare("bn", "-6"), "r = 0x9a45, which is not prime");
  check_refused(declare("bn", R"("2^400")"), "the seed is too large");
  check_refused(declare("bn", "123456789012345678901234567890"), "in quotes");
}

TEST_CASE("An option that gives no curve is refused", "[tools]") {
  check_refused(toy_with(R"("b": 1)"), "b: y^2 = x^3 + 1 has the wrong order; 7 would work");
  check_refused(toy_with(R"("b": 0)"), "wrong order");
  check_refused(toy_with(R"("b": 5000)"), "b: expected an integer from");
  check_refused(toy_with(R"("beta": 4)"), "beta: the tower is reducible");
  check_refused(toy_with(R"("beta": 0)"), "beta: the tower is reducible");
  check_refused(toy_with(R"("xi": [3, 4])"), "is a square");
  check_refused(toy_with(R"("xi": [2, 11])"), "is a cube");
  check_refused(toy_with(R"("xi": [1, 1, 1])"), "xi: expected 2 coefficient");
  check_refused(toy_with(R"("s_squared": [1, 1])"), "only bls24");
  check_refused(declare("bls24", "-5", R"("s_squared": [4, 0])"), "s_squared: the tower");
  check_refused(toy_with(R"("g1": {"x": 1, "y": 1})"), "g1: the point is not on the curve");
  check_refused(toy_with(R"("g2": {"x": [1, 1], "y": [1, 1]})"), "g2: the point is not on");
  check_refused(declare("bls12", R"("-0xd201000000010000")", R"("g1": {"x": 0, "y": 2})"),
                "g1: the point is not in the order-r group");
}

TEST_CASE("A malformed declaration is refused", "[tools]") {
  check_refused("", "not valid JSON");
  check_refused("[]", "expected an object");
  check_refused("{}", "is missing");
  check_refused(toy_with(R"("xi": [300, 1])"), "xi: ");
  check_refused(std::string(1000, '['), "nested too deeply");
  check_refused(toy_with("") + std::string(20000, ' '), "too large");
  check_refused(toy_with(R"("twist": "M")"), "unknown key \"twist\"");
  check_refused(toy_with(R"("seed": 4)"), "\"seed\" appears twice");
  check_refused(toy_with(R"("g1": {"x": 1})"), "g1: the key \"y\" is missing");
  check_refused(declare("mnt4", "4"), "the families are");
  for (const std::string type : {"lower", "Has Space", "Scalar", ""}) {
    check_refused(R"({"family": "bn", "type": ")" + type + "\"}", "type: ");
  }
  for (const char* name : {"Upper", "under_score", "9lives", "", "curves"}) {
    check_refused(toy_with(""), "the name", name);
  }
  CHECK_THROWS_AS(load_curve(PAIREX_SOURCE_DIR "/curves/declarations/absent.json"), Refusal);
}

}  // namespace
}  // namespace pairex::reference
