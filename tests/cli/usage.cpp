#include <fstream>

#include "backends/backend.hpp"
#include "tests/catch.hpp"
#include "tests/cli/command.hpp"

namespace pairex::cli::test {
namespace {

using Catch::Matchers::Matches;

bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("The version and the help are results", "[cli]") {
  CHECK_THAT(command({"--version"}).out, Matches("pairex [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  const std::string name = GENERATE(
      "", "curves ", "bench ", "count ", "eval ", "plan ", "ibe ", "ibe setup ", "ibe extract ",
      "ibe encrypt ", "ibe decrypt ", "ibe demo ", "timelock ", "timelock encrypt ",
      "timelock decrypt ", "sig ", "sig keygen ", "sig sign ", "sig verify ", "sig aggregate ",
      "ibe split ", "ibe combine ", "ibe age-recipient ", "ibe age-identity ", "inspect ");
  const Outcome help = command(split(name + "--help", ' '));
  CAPTURE(name);
  CHECK(help.status == 0);
  CHECK(help.err.empty());
  CHECK(has(help.out, "\n  pairex " + name.substr(0, name.size() - 1)));
}

TEST_CASE("Wrong usage gives status 2 and says what is wrong", "[cli]") {
  if (lacks_bls12_381()) return;
  const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
      {"", "give a command"},
      {"pear", "unknown command"},
      {"curves bench", "unexpected argument"},
      {"curves --formt=csv", "unknown option --formt;"},
      {"curves --format xml", "table,csv,json"},
      {"curves --curve p-256", "p-256"},
      {"bench --op g1_mul,g3_mul", "g3_mul"},
      {"bench --op ,", "--op"},
      {"bench --curve", "--curve"},
      {"bench --rounds 0", "--rounds"},
      {"bench --backend neon", "portable,adx,ifma"},
      {"eval --model montgomery g1_decode gen", "weierstrass"},
      {"eval --curve p-256 g1_decode gen", "bits)"},
      {"eval", "give OP"},
      {"eval g3_mul 1 gen", "g1_mul"},
      {"eval g1_mul 1", "g1_mul S P"},
      {"eval g1_decode gen gen", "g1_decode P"},
      {"eval pairing", "pairing P Q [P Q ...]"},
      {"eval pairing gen gen gen", "pairing P Q [P Q ...]"},
  }));
  const Outcome outcome = command(split(arguments, ' '));
  CAPTURE(arguments, outcome.err);
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK(has(outcome.err, cause));
}

TEST_CASE("Messages hold no control characters", "[cli]") {
  const std::string option = GENERATE("--curve", "--format", "--op", "--rounds");
  CHECK_THAT(command({"bench", option, "a\x1b[2J\n\x9b"}).err, Matches("[ -~]+\n"));
}

TEST_CASE("Messages repeat no operand, wherever it stands", "[cli]") {
  const std::string arguments =
      GENERATE("eval 987654321 gen", "eval g1_mul 987654321z gen", "eval g1_mul gen 987654321",
               "eval g1_mul 1 987654321,1", "eval g1_mul -f987654321 gen",
               "eval g1_mul --987654321 gen", "eval --key=987654321 g1_decode gen", "987654321");
  const Outcome outcome = command(split(arguments, ' '));
  CAPTURE(arguments, outcome.err);
  CHECK(outcome.status != 0);
  CHECK_FALSE(has(outcome.out + outcome.err, "987654"));
}

TEST_CASE("A back end is used if it can run, and refused if not", "[cli]") {
  const Backend before = current_backend();
  for (const Backend backend : backends) {
    const Outcome outcome = command({"eval", "--curve", some_curve(), "--backend",
                                     std::string(name(backend)), "g1_decode", "gen"});
    CHECK(outcome.status == (is_available(backend) ? 0 : 1));
    CHECK((current_backend() == backend) == is_available(backend));
  }
  use_backend(before);
}

TEST_CASE("Output that cannot be written gives status 1", "[cli]") {
  if (lacks_bls12_381()) return;
  const std::string arguments = GENERATE("--version", "curves", "eval -");
  std::istringstream in("g1_decode gen\n");
  std::ofstream unopened;
  std::ostringstream err;
  CHECK(run(split(arguments, ' '), {in, unopened, err}) == Status::failed);
  CHECK(err.str() == "pairex: cannot write to standard output\n");
}

}  // namespace
}  // namespace pairex::cli::test
