#include <nlohmann/json.hpp>

#include "bench/machine.hpp"
#include "cli/measure/bench_tables.hpp"
#include "tests/catch.hpp"
#include "tests/cli/command.hpp"

namespace pairex::cli::test {
namespace {

using Catch::Matchers::Matches;

std::string printed(const Table& table, Format format) {
  std::ostringstream out;
  print(out, table, format);
  return out.str();
}

bench::Measurement measured(const std::string& operation, double ns,
                            std::optional<double> ticks = {}) {
  return {"bls12-381",
          operation,
          "weierstrass",
          Backend::adx,
          true,
          bench::Nanoseconds(ns),
          ticks,
          bench::Nanoseconds(1.2 * ns),
          bench::Nanoseconds(ns / 5)};
}

TEST_CASE("curves describes bls12-381", "[cli]") {
  if (lacks_bls12_381()) return;
  const Outcome outcome = command({"curves", "--curve", "bls12-381", "--format", "json"});
  CHECK(nlohmann::json::parse(outcome.out) == nlohmann::json::parse(R"([{
    "name": "bls12-381", "family": "BLS12", "security_bits": 126, "embedding_degree": 12,
    "field_bits": 381, "order_bits": 255,
    "scalar_bytes": 32, "g1_bytes": 48, "g2_bytes": 96, "gt_bytes": 576,
    "models_g1": ["weierstrass", "hessian"], "models_g2": ["weierstrass"], "pairing_power": "0x3",
    "other_names": []}])"));
}

TEST_CASE("curves lists every curve once", "[cli]") {
  const Outcome outcome = command({"curves", "--format", "csv"});
  CHECK(split(outcome.out, '\n').size() == 1 + built_curves().size());
  CHECK(command({"curves", "--format", "csv", "--curve", "all," + some_curve()}).out ==
        outcome.out);
}

TEST_CASE("The cost table gives times and shares of a pairing", "[cli]") {
  if (lacks_bls12_381()) return;
  const std::vector measurements{measured("g1_mul", 50'040), measured("g2_mul", 100'000),
                                 measured("gt_pow", 250'000), measured("pairing", 500'000)};
  CHECK(printed(cost_table(measurements), Format::table) ==
        "curve      bits  time     G1 us    %  G2 us    %  GT us    %  pairing us     %\n"
        "bls12-381   126  minimum   50.0  10%  100.0  20%  250.0  50%       500.0  100%\n"
        "                 median    60.0       120.0       300.0            600.0\n"
        "                 spread    10.0        20.0        50.0            100.0\n");
}

TEST_CASE("There is no share without a pairing", "[cli]") {
  if (lacks_bls12_381()) return;
  CHECK(printed(operation_table(std::vector{measured("g1_mul", 1500)}), Format::table) ==
        "curve      bits  operation  model        minimum us  median  spread  %  constant time\n"
        "bls12-381   126  g1_mul     weierstrass         1.5     1.8     0.3     yes\n");
}

TEST_CASE("Records leave cycles empty where nothing counts them", "[cli]") {
  const Table table =
      record_table(std::vector{measured("g1_mul", 9.6, 29), measured("g2_mul", 20)});
  CHECK(printed(table, Format::csv) ==
        "curve,op,model,backend,ns,cycles,constant_time\n"
        "bls12-381,g1_mul,weierstrass,adx,10,29,yes\n"
        "bls12-381,g2_mul,weierstrass,adx,20,,yes\n");
  CHECK(nlohmann::json::parse(printed(table, Format::json))[1] == nlohmann::json::parse(R"({
    "curve": "bls12-381", "op": "g2_mul", "model": "weierstrass", "backend": "adx",
    "ns": 20, "cycles": null, "constant_time": true})"));
}

TEST_CASE("bench times what it is asked to, in that order", "[cli]") {
  if (lacks_bls12_381()) return;
  const Outcome outcome = command({"bench", "--curve", "bls12-381", "--op", "g1_decode,g1_mul",
                                   "--rounds", "1", "--format", "csv"});
  const std::string rest =
      ",[a-z]+," + std::string(name(current_backend())) + ",[0-9]+,[0-9]*,yes,[0-9]+,[0-9]+,.*\n";
  CHECK_THAT(outcome.out,
             Matches("curve,.*\nbls12-381,g1_decode" + rest + "bls12-381,g1_mul" + rest));
  CHECK(outcome.status == 0);
  CHECK(outcome.err.empty());
}

TEST_CASE("Records name the machine after their older fields, and GT has no model", "[cli]") {
  const Words start{"bench", "--curve", some_curve(), "--rounds", "1", "--op"};
  const auto timed = [&](const Words& rest) {
    Words all = start;
    all.insert(all.end(), rest.begin(), rest.end());
    return command(all).out;
  };
  CHECK(split(timed({"final_exp", "--miller", "affine", "--format", "csv"}), '\n').at(0) ==
        "curve,op,model,backend,ns,cycles,constant_time,variant,miller,median_ns,spread_ns,cpu,"
        "compiler,version");
  const auto rows = nlohmann::json::parse(timed({"g2_mul,gt_pow,pairing", "--format", "json"}));
  REQUIRE(rows.size() == 3);
  for (const auto& row : rows) {
    CHECK(row["model"].is_null() == (row["op"] != "g2_mul"));
    CHECK(row["cpu"] == bench::cpu_name());
    CHECK("pairex " + row["version"].get<std::string>() + "\n" == command({"--version"}).out);
    CHECK_THAT(row["compiler"].get<std::string>(), Matches("(g\\+\\+|clang) [0-9]+\\..*"));
  }
  CHECK(nlohmann::json::parse(
            command({"count", "--op", "pairing", "--curve", some_curve(), "--format", "json"}).out)
            .at(0)["model"]
            .is_null());
}

TEST_CASE("bench names the machine, and erases its progress from a terminal", "[cli]") {
  const Outcome outcome = command({"bench", "--curve", some_curve(), "--rounds", "1"}, "", true);
  CHECK(outcome.out.starts_with(bench::cpu_name() + ", " + std::string(name(current_backend()))));
  CHECK_THAT(outcome.err, Matches("(\rTiming +[0-9]+%)+\r +\r"));
}

}  // namespace
}  // namespace pairex::cli::test
