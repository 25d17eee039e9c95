// Powers by machine integers and by public scalars, against the reference.
#include <limits>

#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

template <std::integral N>
void add_edges(std::vector<detail::AnyInteger>& list) {
  using Limits = std::numeric_limits<N>;
  for (const N n : {N{0}, N{2}, static_cast<N>(Limits::max() / 3), Limits::max(), Limits::min(),
                    static_cast<N>(-1)})
    list.emplace_back(n);
}

TEST_CASE("Powers by machine integers are right at the edges of each type", "[short-powers]") {
  std::vector<detail::AnyInteger> integers;
  add_edges<std::int8_t>(integers);
  add_edges<std::uint64_t>(integers);
  add_edges<std::int64_t>(integers);
  add_edges<std::int32_t>(integers);
  for_each_plain_group([&](const TestedGroup& group) {
    const GroupCalls& calls = group.calls();
    for (const detail::AnyInteger& n : thinned(integers)) {
      const Integer value = std::visit([](auto exact) { return Integer(exact); }, n);
      CAPTURE(value);
      const Integers expected = group.reference().power(group.reference().generator(), value);
      on_each_backend([&] {
        CHECK(group.read(calls.pow_short(group.generator(), n)) == expected);
        CHECK(group.read(calls.pow_short(calls.generator(), n)) == expected);
        CHECK(calls.pow_short(group.identity(), n).is_identity());
      });
    }
  });
}

TEST_CASE("Powers by public scalars are right at every size", "[short-powers]") {
  for_each_plain_group([](const TestedGroup& group) {
    const Integer any = Random().below(group.curve().reference().r);
    for (const Integer& n : thinned<Integer>({0, 1, -1, 1000, -power_of_two(70), any})) {
      CAPTURE(n);
      const Integers expected = group.reference().power(group.reference().generator(), n);
      const AnyScalar s = group.curve().scalar(n);
      on_each_backend([&] {
        CHECK(group.read(group.calls().pow_vartime(group.generator(), s)) == expected);
        CHECK(group.calls().pow_vartime(group.identity(), s).is_identity());
      });
    }
  });
}

}  // namespace
}  // namespace pairex::test
