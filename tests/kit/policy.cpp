// Policies: their text, and their matrices against plain linear algebra.
#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

using PolicyCurve = std::tuple_element_t<0, Curves>;
using Share = Scalar<PolicyCurve>;
using Row = std::vector<Share>;
using Names = std::vector<std::string>;

TEST_CASE("A policy has the matrix that the manual describes", "[kit]") {
  const auto policy = Policy::parse("a and (b or 2 of (c, d, e)) AND \"f g\"");
  CHECK(policy.attributes() == Names{"a", "b", "c", "d", "e", "f g"});
  CHECK(
      policy.matrix<PolicyCurve>() ==
      std::vector<Row>{
          {1, 0, 1, 0}, {0, 0, -1, 1}, {0, 1, -1, 1}, {0, 2, -1, 1}, {0, 3, -1, 1}, {0, 0, 0, -1}});
  STATIC_REQUIRE(std::same_as<decltype(Policy::parse("a").attributes()), Names>);
  CHECK(Policy::parse("a or b and c").is_satisfied_by({"a"}));
  CHECK(Policy::parse("\xef\xbb\xbf a\r\n\tand\r\n\r\nb\r\n").attributes() == Names{"a", "b"});
  CHECK_FALSE(policy.is_satisfied_by({"A", "b", "f g"}));
  CHECK(policy.solve<PolicyCurve>(policy.attributes()).value().rows ==
        std::vector<std::size_t>{0, 1, 5});
}

TEST_CASE("A policy's errors give the column", "[kit]") {
  CHECK_REFUSES(Policy::parse(""), "column 1: expected an attribute, but the policy ends");
  CHECK_REFUSES(Policy::parse("a and or b"), "column 7: expected an attribute, but found 'or'");
  CHECK_REFUSES(Policy::parse("a b"), "column 3: expected 'and' or 'or'");
  CHECK_REFUSES(Policy::parse("a && b"), "column 3: write 'and' and 'or' as words");
  CHECK_REFUSES(Policy::parse("a and (b or c"), "column 7: this bracket is never closed");
  CHECK_REFUSES(Policy::parse("a)"), "column 2: this bracket closes none");
  CHECK_REFUSES(Policy::parse("3 of (a, b)"), "column 1: the threshold must be from 1 to 2");
  CHECK_REFUSES(Policy::parse("0 of (a, b)"), "from 1 to 2");
  CHECK_REFUSES(Policy::parse("(a, b)"), "column 3");
  CHECK_REFUSES(Policy::parse("a or\r\n \"é\" or é"),
                "line 2, column 9: an attribute with this character");
  CHECK_REFUSES(Policy::parse("\"a\x1b\""), "control character");
}

TEST_CASE("A policy at the limit is shared and solved, and one past it refused", "[kit]") {
  std::string deep = "a", wide = "a";
  for (int i = 1; i < 10'000; ++i) {
    deep += " and (a";
    wide += ", a";
  }
  for (const std::string& text : {deep + std::string(9'999, ')'), "100 of (" + wide + ")"}) {
    const auto policy = Policy::parse(text);
    const Row shares = policy.share(Share(42), Seeded());
    const auto [rows, coefficients] = policy.solve<PolicyCurve>({"a"}).value();
    Share sum;
    for (std::size_t i = 0; i < rows.size(); ++i) sum += coefficients[i] * shares[rows[i]];
    CHECK(sum == 42);
    if (policy.columns() > 100) CHECK_REFUSES(policy.matrix<PolicyCurve>(), "the limit is 4194304");
    CHECK_REFUSES(Policy::parse(text + " or b"), "at most 10000 attributes");
  }
  CHECK_REFUSES(Policy::parse("500 of (" + wide + ")").apply(std::vector<G1<PolicyCurve>>(500)),
                "take 4990000 powers");
  CHECK_REFUSES(Policy::parse(std::string(100'000, '(')), "at most 10000 brackets");
  CHECK_REFUSES(Policy::parse(std::string(2 << 20, 'a')), "limit of 1 MiB");
}

/// A policy over the attributes 0 to 4. Bit i of `truth` says whether the set with the bits of i
/// satisfies it.
struct RandomPolicy {
  std::string text;
  std::uint32_t truth = 0;

  RandomPolicy(std::mt19937& engine, int depth) {
    if (depth == 0 || engine() % 4 == 0) {
      const auto name = engine() % 5;
      text = std::to_string(name);
      for (unsigned set = 0; set < 32; ++set) truth |= (set >> name & 1) << set;
      return;
    }
    const std::size_t count = 2 + engine() % 3, threshold = 1 + engine() % count;
    std::string joint = threshold == count ? " and " : ", ";
    if (threshold == 1) joint = " or ";
    std::array<std::size_t, 32> met{};
    for (std::size_t i = 0; i < count; ++i) {
      const RandomPolicy child(engine, depth - 1);
      text += (i == 0 ? "(" : joint) + child.text;
      for (unsigned set = 0; set < 32; ++set) met.at(set) += child.truth >> set & 1;
    }
    text = (joint == ", " ? std::to_string(threshold) + " of " : "") + text + ")";
    for (unsigned set = 0; set < 32; ++set) truth |= (met.at(set) >= threshold ? 1U : 0U) << set;
  }
};

/// Whether (1, 0, 0, ...) is a combination of the rows, by Gauss's elimination.
bool spans_secret(std::vector<Row> rows, std::size_t columns) {
  rows.emplace_back(columns)[0] = 1;
  for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
    const auto pivot = std::ranges::find(rows[i], false, &Share::is_zero);
    if (pivot == rows[i].end()) continue;
    for (std::size_t j = i + 1; j < rows.size(); ++j) {
      const Share factor = rows[j][static_cast<std::size_t>(pivot - rows[i].begin())] / *pivot;
      for (std::size_t k = 0; k < columns; ++k) rows[j][k] -= factor * rows[i][k];
    }
  }
  return std::ranges::all_of(rows.back(), &Share::is_zero);
}

TEST_CASE("Exactly the sets that satisfy a policy can find its secret", "[kit]") {
  std::mt19937 engine(2017);  // NOLINT(cert-msc32-c, cert-msc51-cpp)
  for (int trial = 0; trial < 25; ++trial) {
    const RandomPolicy expected(engine, 3);
    CAPTURE(expected.text);
    const auto policy = Policy::parse(expected.text);
    const auto matrix = policy.matrix<PolicyCurve>();
    const Row values = powers(Share(0x123456789abcdef), policy.columns()),
              shares = policy.apply(values);
    for (std::size_t i = 0; i < policy.rows(); ++i)
      CHECK(shares[i] == inner_product(matrix[i], values));
    const auto p = G1<PolicyCurve>::generator();
    CHECK(policy.apply(batch_pow(p, values)) == batch_pow(p, shares));

    for (unsigned set = 0; set < 32; ++set) {
      CAPTURE(set);
      Names held;
      std::vector<Row> own;
      for (std::size_t i = 0; i < policy.rows(); ++i) {
        if ((set >> std::stoi(policy.attributes()[i]) & 1) == 0) continue;
        held.push_back(policy.attributes()[i]);
        own.push_back(matrix[i]);
      }
      const bool satisfies = (expected.truth >> set & 1) != 0;
      const auto solution = policy.solve<PolicyCurve>(held);
      CHECK(spans_secret(own, policy.columns()) == satisfies);
      REQUIRE(solution.has_value() == satisfies);
      if (!solution) continue;
      Share sum;
      for (std::size_t i = 0; i < solution->rows.size(); ++i) {
        CHECK(std::ranges::count(held, policy.attributes()[solution->rows[i]]) > 0);
        sum += solution->coefficients[i] * shares[solution->rows[i]];
      }
      CHECK(sum == values[0]);
    }
  }
}

TEST_CASE("Each sharing draws new values", "[kit]") {
  const auto policy = Policy::parse("a and b");
  CHECK(policy.share(Share(1)) != policy.share(Share(1)));
  CHECK_REFUSES(policy.apply(Row(3)), "2 columns in the policy and 3 values");
}

}  // namespace
}  // namespace pairex::test
