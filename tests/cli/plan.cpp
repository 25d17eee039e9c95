// The short answer, the steps and sweeps of pairex plan, and bench --plan.
#include <boost/property_tree/xml_parser.hpp>
#include <nlohmann/json.hpp>

#include "cli/plan/sweep.hpp"
#include "tests/cli/command.hpp"
#include "tests/support/files.hpp"

namespace pairex::cli::test {
namespace {

Outcome plan_command(const std::string& options, const std::string& text) {
  return command(split("plan - " + options, ' '), text);
}

bool says(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("The short answer fits a screen, and the steps come on request", "[cli]") {
  const std::string fame = pairex::test::source_file("examples/fame.plan");
  const std::string brief = plan_command("--curve " + some_curve(), fame).out;
  CHECK(split(brief, '\n').size() <= 26);
  CHECK(says(brief, "  takes 6 pairings\n"));
  CHECK_FALSE(says(brief, "batch_hash"));
  CHECK_FALSE(says(brief, "runner-up"));
  const std::string steps = plan_command("--steps --curve " + some_curve(), fame).out;
  CHECK(says(steps, "hash(\"row\", y, l, t)\n                  by batch_hash of 60 in G1\n"));
  CHECK(says(steps, "The runner-up moves"));
}

TEST_CASE("A value without a name is shown by its text", "[cli]") {
  const std::string out =
      plan_command("--steps", "algorithm a\nelement A, B, C, D\nT = e(A + B, C + D)").out;
  CHECK(says(out, "compute C + D\n"));
  CHECK(says(out, "(C + D)"));
}

TEST_CASE("A symmetric scheme is told to check its proof, in every format", "[cli]") {
  const std::string waters = pairex::test::source_file("examples/waters.plan");
  for (const std::string options :
       {"--format table", "--format latex", "--format json", "--set l=1..2"}) {
    const Outcome outcome = plan_command(options + " --curve " + some_curve(), waters);
    CHECK(says(outcome.out + outcome.err, "proof of security must be checked again"));
  }
  CHECK(nlohmann::json::parse(plan_command("--format json", waters).out).at(0)["copied"] ==
        Words{"g", "h", "A"});
}

TEST_CASE("Hashes without a label that land in both groups get a note", "[cli]") {
  const auto has_note = [](const std::string& options, const std::string& line) {
    const Outcome outcome = plan_command(options, "size n = 1\nalgorithm a\n" + line);
    return says(outcome.out + outcome.err, "give them one label");
  };
  for (const std::string options : {"--format table", "--format json", "--set n=1..2"}) {
    CHECK(has_note(options, "T = e(hash(x), hash(y))"));
    CHECK_FALSE(has_note(options, "T = e(hash(\"H1\", x), hash(\"H2\", y))"));
    CHECK_FALSE(has_note(options, "A = hash(x) + hash(y)"));
  }
}

TEST_CASE("The runner-up names only the groups that it moves points to", "[cli]") {
  CHECK(says(plan_command("--steps", "algorithm a\nA = hash(x)").out,
             "The runner-up moves A to G2: "));
  CHECK(says(plan_command("--steps", "algorithm a\nelement B\nA = hash(x)\nT = e(A, B)").out,
             "The runner-up moves B to G1 and A to G2: "));
}

TEST_CASE("A sweep over several curves gives bytes if the aim is size", "[cli]") {
  Sweep sweep{.size = "n", .curves = {AnyCurve(), AnyCurve()}};
  RankedPlan ranked{AnyCurve(), Backend::portable, nullptr, {}};
  ranked.plan.overall = {.time = 5e6, .bytes = 96};
  sweep.points.push_back({7, {}, {ranked}});
  std::ostringstream out;
  Page page(out, Format::table);
  print_sweep(page, sweep, {.is_size = true});
  CHECK_THAT(out.str(), Catch::Matchers::Matches("Bytes for all runs.*\n\nn .*\n7 +96 +96\n"));
}

TEST_CASE("A sweep gives what a plan for each value gives", "[cli]") {
  const std::string text = pairex::test::source_file("examples/kzg.plan");
  const auto records = [&](const std::string& value) {
    return nlohmann::json::parse(plan_command("--format json --set n=" + value, text).out);
  };
  const auto sweep = records("2..40:x4");
  REQUIRE(sweep.size() == built_curves().size() * 3 * 4);
  for (const int value : {2, 8, 32}) {
    for (const auto& single : records(std::to_string(value))) {
      CHECK(std::ranges::count_if(sweep, [&](const nlohmann::json& row) {
              return row["value"] == value && row["curve"] == single["curve"] &&
                     row["algorithm"] == single["algorithm"] && row["ns"] == single["ns"] &&
                     row["bytes"] == single["bytes"];
            }) == 1);
    }
  }
}

TEST_CASE("A sweep has a row for each value, and a line for each curve and algorithm", "[cli]") {
  const pairex::test::Scratch scratch;
  const std::string text =
      "size n = 1\nalgorithm a\nbytes B[n]\nsend B\nalgorithm b\nH[n] = hash(m)";
  const std::string table = plan_command("--set n=10..35:10 --curve " + some_curve(), text).out;
  CHECK_THAT(table,
             Catch::Matchers::Matches("(.|\n)* n  a us  bytes +b us  bytes\n10   0.0     10 .*\n20 "
                                      "  0.0     20 .*\n30   0.0     30 .*\n\n(.|\n)*"));

  CHECK(plan_command("--set n=1..5 --svg chart.svg", text).status == 0);
  boost::property_tree::ptree tree;
  read_xml("chart.svg", tree);
  CHECK(tree.get_child("svg").count("polyline") == 2 * built_curves().size());
  const Words points = split(tree.get<std::string>("svg.polyline.<xmlattr>.points"), ' ');
  CHECK(points.size() == 5);
  CHECK(tree.get_child("svg").count("circle") == 0);

  CHECK(plan_command("--set n=3..3 --svg point.svg", text).status == 0);
  read_xml("point.svg", tree);
  CHECK(tree.get_child("svg").count("circle") == 2 * built_curves().size());
}

TEST_CASE("A sweep that cannot be made is refused", "[cli]") {
  const auto [options, status, cause] = GENERATE(table<std::string, int, std::string>({
      {"--set n=5..1", 2, "rises"},
      {"--set n=0..1", 2, "rises"},
      {"--set n=1..", 2, "NAME=NUMBER"},
      {"--set n=1..9:0", 2, "step"},
      {"--set n=1..9:x1", 2, "step"},
      {"--set n=1..1000000000", 2, "at most 1000 values"},
      {"--set n=1..2,m=1..2", 2, "one size"},
      {"--set n=1..2 --steps", 2, "not a range"},
      {"--svg chart.svg", 2, "give a range"},
      {"--set k=1..2", 1, "no size 'k'"},
      {"--set n=4..5", 1, "with n = 4: line 5"},
      {"--set n=1..4", 1, "with n = 4: line 5, column 7: this subscript of 'A' goes from 1 to 3"},
  }));
  const Outcome outcome =
      plan_command(options, "size n = 1\nsize m = 1\nalgorithm a\nelement A[3]\nB = A[n]");
  CAPTURE(options, outcome.err);
  CHECK(outcome.status == status);
  CHECK(says(outcome.err, cause));
  CHECK(outcome.out.empty());
}

TEST_CASE("bench times each algorithm of a plan, unless that would take too long", "[cli]") {
  const pairex::test::Scratch scratch;
  scratch.put("=my one.plan",
              "algorithm idle\nalgorithm busy\nscalar f[2]\nelement P[2]\nQ[2] = fft(P)\ng[2] = "
              "inverse_fft(f*f)");
  const Words start{"bench", "--rounds", "1", "--curve", some_curve(), "--format", "csv", "--plan"};
  const auto timed = [&](const std::string& file) {
    Words all = start;
    all.push_back(file);
    return command(all, "algorithm a\nH[100000000] = hash(m)");
  };
  CHECK_THAT(timed("=my one.plan").out,
             Catch::Matchers::Matches(
                 "curve,protocol,algorithm,predicted_ns,measured_ns,cpu,compiler,version\n" +
                 some_curve() + ",_my_one,busy,[0-9]+,[0-9]+,.*\n"));
  CHECK(says(timed("-").err, "too large to be timed"));
}

}  // namespace
}  // namespace pairex::cli::test
