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

TEST_CASE("Hashes that use an index and have no label are one function", "[planner]") {
  // As in Bethencourt, Sahai and Waters (2007), where the two hashes must cancel.
  const std::string text =
      "algorithm key\nfor j in 1..3: D[j] = hash(@attribute(j))\n"
      "algorithm encrypt\nfor y in 1..3: C[y] = hash(#rho(y))\npin D in G2";
  CHECK(made_up_plan(replaced(replaced(text, "@", ""), "#", "")).g2 == Names{"D", "C"});
  CHECK(made_up_plan(replaced(replaced(text, "@", "\"H1\", "), "#", "\"H2\", ")).g2 == Names{"D"});
  // Those that are written alike still share a group, although only one is in a loop.
  CHECK(made_up_plan("algorithm a\nfor i in 1..3:\n r = random\n A[i] = hash(r)\n"
                     "algorithm b\nr = random\nB = hash(r)\npin A in G2")
            .g2 == Names{"A", "B"});
}

TEST_CASE("Terms merge only if their indexes have the same range", "[planner]") {
  const auto operations = [](const std::string& line) {
    return made_up_plan(
               "size n = 8\nalgorithm a\nelement A, B, P[2*n], R[2*n] in G1\nelement Q[2*n]\n"
               "scalar s, x[2*n]\nX = " +
               line)
        .algorithms[0]
        .operations;
  };
  const std::string pairings = "prod(i in 1..n: e(P[i], Q[i])) / prod(i in #: e(R[i], Q[i]))";
  CHECK(operations(replaced(pairings, "#", "1..n")) == "n pairings");
  CHECK(operations(replaced(pairings, "#", "n+1..2*n")) == "2n pairings");
  for (const std::string exponent : {"x[i]", "s*x[i]", "x[i]*(s*#)", "s"}) {
    const auto term = [&](const std::string& point) {
      return exponent.ends_with(")") ? replaced(exponent, "#", point) : exponent + "*" + point;
    };
    const std::string start = "sum(i in 1..n: " + term("A") + ") + sum(i in ";
    CAPTURE(exponent);
    CHECK(operations(start + "1..n: " + term("B") + ")") == "1 G1 exponentiation");
    CHECK(operations(start + "n..2*n: " + term("B") + ")") == "2 G1 exponentiations");
  }
  CHECK(operations("sum(i in 1..1: x[i]*P[i]) + sum(i in 2..2: x[i]*R[i])") ==
        "2 G1 exponentiations");
  const std::string zeros = replaced(std::string(60, '#'), "#", "0+");
  CHECK(operations("e(P[" + zeros + "1], Q[1]) * e(P[" + zeros + "2], Q[2])") == "2 pairings");
}

TEST_CASE("Loops over different items do not share their tables", "[planner]") {
  // A table repays itself from 13 uses on, and each loop uses each of its items 8 times.
  const auto tables = [](const std::string& range) {
    return made_up_plan(
               "algorithm a\nelement P[4] in G1\nscalar x[8], y[8]\n"
               "for i in 1..2, j in 1..8: X[i][j] = x[j]*P[i]\n"
               "for i in " +
               range + ", j in 1..8: Y[i][j] = y[j]*P[i]")
        .algorithms[0]
        .precomputed;
  };
  CHECK(tables("1..2") == Names{"table(P[i])"});
  CHECK(tables("3..4").empty());
}

TEST_CASE("A pairing that is the same in every pass merges where it can", "[planner]") {
  const auto time = [](const std::string& line) {
    return rounded(made_up_plan("algorithm a\nelement A, B, P[3] in G1\nelement C, D\n"
                                "scalar s, x[3]\n" +
                                line)
                       .time);
  };
  const int three_pairings_with_c = 40 + 3 * 180;  // C is prepared
  CHECK(time("X[3] = e(A + B, C) * e(x*P + P, C)") == 3 * 10 + three_pairings_with_c);
  CHECK(time("X[3] = e(C, A + B)^s * e(P, C)") == 10 + three_pairings_with_c);
  CHECK(time("X[3] = e(A, D) * e(P, C)") == 200 + three_pairings_with_c);
  CHECK(time("X = prod(e(A + B, C)^x) * e(A, D)") == 10 + 200 + 80);
  CHECK(time("X[3] = e(A + B, C)^x") == 200 + 3 * 50);
}

TEST_CASE("A subscript or a map cannot be secret", "[planner]") {
  for (const std::string line :
       {"X = sum(i in 1..4: k[s[i]]*H[i])", "X = sum(i in 1..4: k[i]*H[1 + s(i)])",
        "X = H[rho(s[1])]", "X = hash(m[s[1]])", "X = hash(rho(s[1]))"}) {
    const std::string text = "public scalar k[4]\npublic element H[4]\nalgorithm a\n#\n" + line;
    CAPTURE(line);
    CHECK_REFUSES(plan(replaced(text, "#", "scalar s[4]")), "'s' is secret");
    CHECK(refusal([&] { return plan(replaced(text, "#", "public scalar s[4]")); }).empty());
  }
}

TEST_CASE("One line defines several random scalars, and one sum takes several indexes",
          "[planner]") {
  CHECK(plan("algorithm a\na, b[3], c = random\nsend a, b, c").algorithms[0].sent == "5 scalars");
  CHECK(plan("algorithm a\npublic a, b = random\nelement P[2]\nX = P[a(1)] + P[b(1)]\nsend a, b")
            .algorithms[0]
            .sent == "2 scalars");
  CHECK(operations_of("X = prod(i in 1..n, j in 1..m: B[i][j]^M[i][j])") ==
        "nm G1 exponentiations");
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
      {"scalar z[2n+1]", "column 11: a product needs its sign: write 2*n"},
      {"size k = log(n)", "takes no function and no list"},
      {"X = H1(m)", "write hash(\"H1\", ...)"},
      {"X, Y = P", "only random scalars can be defined together"},
      {"c[1] = random\nfor i in 2..n:\n R = P^c[i - 1]\n c[i] = hash_to_scalar(R)",
       "if this is a recurrence, write it as one statement"},
      {"c[1] = random\nc[4] = random\nfor i in 2..n:\n R = P^c[i - 1]\n c[i] = hash_to_scalar(R)",
       "line 8, column 8: these items of 'c' are used before line 9 defines them"},
      {"for i in 1..n: Z[i] = hash(Z[i - 1])", "these items of 'Z' are used before line 5"},
      {"X = A[" + std::string(40, '(') + "1", "nests at most 32 deep"}};
  for (const auto& [lines, cause] : cases) {
    const std::string text = "size n = 3\ngenerator P\nelement A[n]\nalgorithm a:\n" + lines;
    const std::string& expected = cause;
    CHECK_REFUSES(detail::read_protocol(text), expected);
  }
}

}  // namespace
}  // namespace pairex::test
