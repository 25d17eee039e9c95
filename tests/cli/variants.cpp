#include "tests/catch.hpp"
#include "tests/cli/command.hpp"

namespace pairex::cli::test {
namespace {

Outcome on_some_curve(const std::string& arguments) {
  return command(split(arguments + " --curve " + some_curve(), ' '));
}

TEST_CASE("eval takes a variant and coordinates", "[cli]") {
  const std::string usual = on_some_curve("eval pairing gen gen gen gen").out;
  REQUIRE_FALSE(usual.empty());
  CHECK(on_some_curve("eval --miller affine pairing gen gen gen gen").out == usual);
  const std::string tate = on_some_curve("eval --variant tate pairing gen gen gen gen").out;
  CHECK(tate != usual);
  CHECK(on_some_curve("eval --miller jacobian --variant compressed-tate pairing gen gen gen gen")
            .out == tate);
  CHECK(on_some_curve("eval --variant weil pairing gen gen").status == 2);
}

TEST_CASE("Compressed pairings invert nothing until they decompress", "[cli]") {
  const Words rows = split(
      on_some_curve("count --variant compressed-tate,compressed-eta,tate --format csv").out, '\n');
  REQUIRE(rows.size() == 1 + 9);
  CHECK(rows[0].ends_with("inversions,variant,miller"));
  for (const std::string& row : std::span(rows).subspan(1)) {
    CAPTURE(row);
    const Words cells = split(row, ',');
    // The plain Tate pairing inverts in both stages: its loop starts from an affine point.
    const bool inverts = cells[1] == "pairing" || cells[8] == "tate";
    CHECK((cells[7] != "0") == inverts);
  }
}

TEST_CASE("bench times variants, and says when affine coordinates win", "[cli]") {
  const Outcome outcome = on_some_curve("bench --miller all --op miller_loop --rounds 1");
  CHECK(outcome.out.find("optimal-ate  jacobian") != std::string::npos);
  CHECK(outcome.out.find("affine wins if an inversion costs under") != std::string::npos);
  const Outcome refused = on_some_curve("bench --variant tate --op g1_mul");
  CHECK(refused.status == 2);
  CHECK(refused.err.find("not g1_mul") != std::string::npos);
}

}  // namespace
}  // namespace pairex::cli::test
