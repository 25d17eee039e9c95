// Elements from text and from randomness, and many powers of one.
#include <string>

#include "core/text_file.hpp"
#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

TEST_CASE("An element is parsed from each of its forms", "[groups]") {
  for_each_plain_group([](const TestedGroup& group) {
    const GroupCalls& calls = group.calls();
    const AnyElement a = group.powers({5})[0];
    const Integers numbers = group.reference().power(group.reference().generator(), 5);
    std::string list;
    for (const Integer& n : numbers) list += (list.empty() ? "" : ", ") + n.str();
    CHECK(calls.parse(list + "\r\n") == a);
    CHECK(calls.parse(calls.to_string(a)) == a);
    CHECK(calls.parse(" 0x" + calls.to_string(a) + "\n") == a);
    const Encoding other = group.which() == Group::gt ? Encoding::t6 : Encoding::uncompressed;
    CHECK(calls.parse(detail::to_hex(calls.encode_as(other, a))) == a);
    CHECK(calls.parse("GEN") == group.generator());
    CHECK(calls.parse("identity") == group.identity());
    check_refusal("coefficients, not", [&] { return calls.parse(list + ",1"); });
    check_refusal("coefficient 1: ", [&] { return calls.parse("-" + list); });
    check_refusal("expected gen", [&] { return calls.parse(""); });
    check_refusal("not a", [&] { return calls.parse("0," + list.substr(list.find(',') + 1)); });
  });
}

TEST_CASE("A random element is the generator to a random scalar", "[groups]") {
  for_each_plain_group([](const TestedGroup& group) {
    const auto source = [](std::span<std::uint8_t> bytes) { std::ranges::fill(bytes, 0x5a); };
    const AnyScalar s = group.curve().calls().scalars().random(source);
    CHECK(group.calls().random(source) == group.pow(group.generator(), s));
  });
}

TEST_CASE("The powers of one base are the same with a table and without", "[batch]") {
  for_each_plain_group([](const TestedGroup& group) {
    const GroupCalls& calls = group.calls();
    for (const std::size_t count : {0U, 3U, 64U}) {
      if (count > 3 && group.curve().name() != "bls12-381") break;
      Integers exponents(count), tripled(count);
      for (std::size_t i = 0; i < count; ++i) tripled[i] = 3 * (exponents[i] = Integer(i) - 1);
      const Scalars s = group.curve().scalars(exponents);
      CHECK(calls.batch_pow_of_one(group.powers({3})[0], s, {2}).values() == group.powers(tripled));
      CHECK(calls.batch_pow_of_one(calls.generator(), s, {}).values() == group.powers(exponents));
    }
  });
}

}  // namespace
}  // namespace pairex::test
