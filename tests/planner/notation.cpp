// Indexes, loops, matrices and labels.
#include "planner/notation/notation.hpp"

#include "tests/support/plans.hpp"

namespace pairex::test {
namespace {

/// What one algorithm takes, after some declarations. Its points are in G1.
std::string operations_of(const std::string& lines) {
  return made_up_plan(
             "size n = 4\nsize m = 5\nelement P, A[n], B[n][m] in G1\nalgorithm a:\n"
             "  scalar s, x[n], M[n][2*n + 1]\n" +
             lines + "\npin X in G1")
      .algorithms[0]
      .operations;
}

TEST_CASE("Work is counted once for each value of the indexes that it depends on", "[planner]") {
  CHECK(operations_of("for i in 1..n: X[i] = A[i]^s") == "n G1 exponentiations");
  CHECK(operations_of("for i in 2..n: X[i] = A[i - 1]^s") == "(n - 1) G1 exponentiations");
  CHECK(operations_of("for i in 1..n, j in 1..m: X[i, j] = B[i][j]^M[i][j]") ==
        "nm G1 exponentiations");
  CHECK(operations_of("for i in 1..n: X[i] = A[i] * P^s") == "1 G1 exponentiation");
  CHECK(operations_of("for i in 1..n:\n  for j in 1..m:\n    X[i][j] = B[i][j] * A[i]^s") ==
        "n G1 exponentiations");
  CHECK(operations_of("X = prod(j in 1..2*n + 1: hash(j)^M[1][j])") ==
        "(2n + 1) G1 exponentiations + (2n + 1) hashes to G1");
  CHECK(operations_of("X = prod(i in 1..n: P^x[i])") == "1 G1 exponentiation");
  CHECK(operations_of("X = prod(i in 1..n: A[i]^s)") == "1 G1 exponentiation");
  CHECK(operations_of("X[1] = P\nfor i in 2..n: X[i] = X[i - 1]^s") ==
        "(n - 1) G1 exponentiations");
  CHECK(operations_of("X = P\nfor i in 1..n - 4: Y[i] = P^x[i]").empty());
}

TEST_CASE("A hash of one message inside a list is charged once", "[planner]") {
  const std::string powers = "n G1 exponentiations + ";
  CHECK(operations_of("X[n] = x*hash(message)") == powers + "1 hash to G1");
  CHECK(operations_of("for i in 1..n: X[i] = hash(\"label\", message)^x[i]") ==
        powers + "1 hash to G1");
  CHECK(operations_of("for i in 1..n: X[i] = hash(\"label\", i)^s") == powers + "n hashes to G1");
  CHECK(operations_of("for i in 1..n: X[i] = hash(\"label\" || rho(i))^s") ==
        powers + "n hashes to G1");
  CHECK(operations_of("X[n] = hash(messages)") == "n hashes to G1");
}

TEST_CASE("A power by a sign takes no exponentiation, and its pairing cannot be kept",
          "[planner]") {
  CHECK(operations_of("signs b[n]\nX = prod(i in 1..n: A[i]^b[i])").empty());
  CHECK(made_up_plan("element P, Q\nalgorithm a runs 1000\nsigns b\nT = e(P, Q)^b")
            .algorithms[0]
            .operations == "1 pairing");
}

TEST_CASE("Hashes share a group if they share their label", "[planner]") {
  CHECK(made_up_plan("algorithm a\ng = e(hash(\"H1\", x), hash(\"H2\", x))").copied.empty());
  CHECK_REFUSES(made_up_plan("algorithm a\ng = e(hash(\"H1\", x), hash(\"H1\", y))"),
                "a hash cannot be copied");
}

TEST_CASE("A loop costs what its unrolled lines cost", "[planner]") {
  const std::string start = "generator g, h\nalgorithm a runs 7:\n  s = random\n";
  const std::string body = "  r@ = random\n  C@ = hash(\"row\", #)^s * g^r@\n  D@ = h^r@\n";
  const std::string check = "algorithm b runs 7:\n  element K\n  check ";
  std::string unrolled = start;
  for (const std::string i : {"1", "2", "3"})
    unrolled += replaced(replaced(body, "@", i), "#", i) + replaced("  send C@, D@\n", "@", i);
  const PlanReport expected =
      made_up_plan(unrolled + check + "e(C1, D1) * e(C2, D2) * e(C3, D3) == e(K, h)");
  const PlanReport looped =
      made_up_plan(start + " for i in 1..3:\n" + replaced(replaced(body, "@", "[i]"), "#", "i") +
                   " send C, D\n" + check + "prod(i in 1..3: e(C[i], D[i])) == e(K, h)");
  for (std::size_t i = 0; i < 2; ++i) {
    CHECK(rounded(looped.algorithms[i].time) == rounded(expected.algorithms[i].time));
    CHECK(looped.algorithms[i].operations == expected.algorithms[i].operations);
  }
  CHECK(rounded(looped.algorithms[0].time) == 3 * (20 + 10 + 2 + 6));
  CHECK(looped.bytes == 7 * 3 * (bytes_in(Group::g1) + bytes_in(Group::g2)));
}

TEST_CASE("A size follows those that it is defined by, unless it is set", "[planner]") {
  const std::string text = "size n = 3\nsize m = 2*n + 1\nalgorithm a\nbytes B[m]\nsend B";
  CHECK(plan(text).bytes == 7);
  CHECK(plan(text, {.sizes = {{"n", 10}}}).bytes == 21);
  CHECK(plan(text, {.sizes = {{"m", 2}}}).bytes == 2);
  CHECK_REFUSES(plan(text, {.aim = "time:b"}), "time, size, time:a");
}

TEST_CASE("The examples have the counts of their papers", "[planner]") {
  // Agrawal and Chase (2017), for n attributes or rows and m columns.
  const PlanReport fame = example_plan("fame");
  CHECK(fame.algorithms[1].operations ==
        "(9n + 9) G1 exponentiations + 3 G2 exponentiations + (6n + 6) hashes to G1");
  CHECK(fame.algorithms[1].sent == "(3n + 3) G1 + 3 G2");
  CHECK(fame.algorithms[2].operations.ends_with("(6n + 6m) hashes to G1"));
  CHECK(fame.algorithms[2].sent == "3n G1 + 3 G2 + 1 GT");
  CHECK(fame.algorithms[3].operations == "6 pairings");

  const PlanReport boneh_franklin = example_plan("boneh_franklin");
  CHECK(boneh_franklin.copied.empty());
  CHECK(boneh_franklin.algorithms[3].operations.starts_with("1 pairing + "));

  // Waters (2011) has 2l + 1 points in a ciphertext.
  const PlanReport waters = example_plan("waters");
  CHECK(waters.copied == Names{"g", "h", "A"});
  CHECK(waters.algorithms[2].sent == "(2l + 1) G1 + 1 GT");

  if (detail::scalars_of({}).largest_domain() < 1024) return;
  const PlanReport groth = example_plan("groth16");
  CHECK(groth.algorithms[1].sent == "2 G1 + 1 G2");
  CHECK(groth.algorithms[1].operations.ends_with("7 FFTs"));
  CHECK(groth.algorithms[2].operations.starts_with("3 pairings + "));
}

TEST_CASE("Loops read the same however they are saved", "[planner]") {
  const std::string text = source_file("examples/fame.plan");
  const long time = rounded(made_up_plan(text).time);
  CHECK(rounded(made_up_plan(replaced(text, "\n", " \r\n\r\n")).time) == time);
  CHECK(rounded(made_up_plan(replaced(text, "  ", "\t")).time) == time);
  CHECK(rounded(made_up_plan(replaced(replaced(text, "..", " .. "), "[", " [ ")).time) == time);
}

TEST_CASE("Mistakes with indexes get their line, column and cause", "[planner]") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"for i in 1..n:\nX = P", "line 5, column 5: this loop is empty"},
      {"for i in 0..n: X[i] = P", "subscripts start at 1, but this one reaches 0"},
      {"for i in 1..n: X[i] = A[i + 1]",
       "column 25: this subscript of 'A' goes from 1 to 3, but here it reaches 4"},
      {"X = A[1][1]", "'A' takes 1 subscripts, not 2"},
      {"X = A[i]", "expected a number, an index, or a name from a 'size' line"},
      {"for i in 1..n, i in 1..n: X[i] = P", "'i' is already an index"},
      {"for i in 1..n, j in 1..i: X[i][j] = P", "cannot depend on an index"},
      {"for i in 1..n: X = A[i]\nY = X", "line 6, column 5: 'X' ended with its loop"},
      {"for i in 1..n: X[i] = P\nX[2] = P", "'X[2]' is already defined"},
      {"for i in 1..n: X[rho(i)] = P", "cannot pass through a map"},
      {"for i in 1..n: size k = 2", "does not belong in a loop"},
      {"X = \"label\"", "a label belongs in a hash"},
      {"X = hash(\"label)", "ends with a quote"},
      {"for i in 1..100000, j in 1..100000: X[i][j] = P", "at most 1000000000 items"},
      {"size k = n^64", "goes from 1 to 1000000000"},
      {"scalar y" + replaced("#########", "#", "[1]"), "at most 8 subscripts"},
      {"for a in 1..1, b in 1..1, c in 1..1, d in 1..1, f in 1..1, g in 1..1, h in 1..1, i in "
       "1..1, j in 1..1: X = P",
       "nest at most 8 deep"},
      {"X = A[" + std::string(40, '(') + "1", "nests at most 32 deep"}};
  for (const auto& [lines, cause] : cases) {
    const std::string text = "size n = 3\ngenerator P\nelement A[n]\nalgorithm a:\n" + lines;
    const std::string& expected = cause;
    CHECK_REFUSES(detail::read_protocol(text), expected);
  }
}

}  // namespace
}  // namespace pairex::test
