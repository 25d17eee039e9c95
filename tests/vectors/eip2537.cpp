// Ethereum's cases for bls12-381. Its framing is read here; the library judges the points.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "tests/catch.hpp"
#include "tests/support/shared_files.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

constexpr std::size_t padded_size = 64;
constexpr std::size_t scalar_size = 32;

/// The answer to an input, or nothing if its length or padding is wrong.
using Precompile = std::function<std::optional<Bytes>(ByteSpan)>;

std::size_t point_size(const TestedGroup& group) {
  return group.reference().identity().size() * padded_size;
}

std::optional<Value> read_point(const TestedGroup& group, ByteSpan input) {
  const Integers coefficients = from_bytes(input.first(point_size(group)), padded_size);
  if (byte_length(std::ranges::max(coefficients)) > 48) return std::nullopt;
  return group.make(coefficients);
}

std::optional<Bytes> multiply(const TestedGroup& group, ByteSpan input) {
  if (input.size() != point_size(group) + scalar_size) return std::nullopt;
  const std::optional<Value> point = read_point(group, input);
  if (!point) return std::nullopt;
  const Value scalar = group.curve().view().scalars.from_wide_bytes(input.last(scalar_size));
  return to_bytes(group.read(applied(group.view().raise, *point, scalar)), padded_size);
}

std::optional<Bytes> check_pairings(const TestedCurve& curve, ByteSpan input) {
  const TestedGroup g1 = curve.group(Group::g1);
  const TestedGroup g2 = curve.group(Group::g2);
  const std::size_t pair_size = point_size(g1) + point_size(g2);
  if (input.empty() || input.size() % pair_size != 0) return std::nullopt;
  std::vector<Value> left;
  std::vector<Value> right;
  for (; !input.empty(); input = input.subspan(pair_size)) {
    const std::optional<Value> p = read_point(g1, input);
    const std::optional<Value> q = read_point(g2, input.subspan(point_size(g1)));
    if (!p || !q) return std::nullopt;
    left.push_back(*p);
    right.push_back(*q);
  }
  const bool is_one = curve.group(Group::gt).view().is_neutral(curve.pair_product(left, right));
  return to_bytes({is_one ? 1 : 0}, 32);
}

void check_cases(const std::string& name, const Precompile& precompile) {
  const Json good = read_shared("vectors/eip2537/" + name + "_bls.json");
  const Json bad = read_shared("vectors/eip2537/fail-" + name + "_bls.json");
  const auto bytes = [](const Json& hex) { return from_hex(hex.get<std::string>()); };
  REQUIRE_FALSE(good.empty());
  on_each_backend([&] {
    for (const Json& row : thinned<Json>(good)) {
      INFO(row.at("Name"));
      CHECK(precompile(bytes(row.at("Input"))).value() == bytes(row.at("Expected")));
    }
    int refused_by_library = 0;
    for (const Json& row : bad) {
      INFO(row.at("Name"));
      std::optional<Bytes> answer;
      try {
        answer = precompile(bytes(row.at("Input")));
      } catch (const Error&) {
        ++refused_by_library;
      }
      CHECK_FALSE(answer.has_value());
    }
    CHECK(refused_by_library >= 3);
  });
}

TEST_CASE("The multiplications of EIP-2537 pass or are refused", "[vectors]") {
  if (lacks_shared_files()) return;
  on_curve("bls12-381", [](const TestedCurve& curve) {
    curve.for_each_group([](const TestedGroup& group) {
      if (!group.reference().has_points()) return;
      check_cases(group.view().group == Group::g1 ? "mul_G1" : "mul_G2",
                  [&](ByteSpan input) { return multiply(group, input); });
    });
  });
}

TEST_CASE("The pairing checks of EIP-2537 pass or are refused", "[vectors]") {
  if (lacks_shared_files()) return;
  on_curve("bls12-381", [](const TestedCurve& curve) {
    check_cases("pairing_check", [&](ByteSpan input) { return check_pairings(curve, input); });
  });
}

}  // namespace
}  // namespace pairex::test
