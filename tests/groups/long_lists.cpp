// Lists that are long enough to be tested for membership by random subsets.
#include <string>

#include "groups/subsets.hpp"
#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

TEST_CASE("Subsets are used only where they pay", "[batch]") {
  CHECK(detail::subsets_per_pass(128, 1000, 4096) == 0);
  CHECK(detail::subsets_per_pass(1'000'000, 0, 4096) == 0);
  CHECK(detail::subsets_per_pass(1000, 100, 4096) == 7);
  CHECK(detail::subsets_per_pass(1'000'000, 100, 1000) == 9);
}

/// A non-member whose order is as small as trial division finds. Sums are likeliest to hide it.
Integers outsider(const ReferenceGroup& reference) {
  const Integer cofactor = reference.cofactor();
  Integer prime = 2, others = cofactor;
  while (prime < 1000 && cofactor % prime != 0) ++prime;
  while (others % prime == 0) others /= prime;
  if (prime == 1000) others = 1;
  for (Random random;;) {
    Integers a = reference.power(reference.random_ambient(random), others * reference.curve().r);
    if (a == reference.identity()) continue;
    while (prime < 1000 && reference.power(a, prime) != reference.identity())
      a = reference.power(a, prime);
    return a;
  }
}

void check_long_list(const TestedGroup& group, std::size_t count) {
  CAPTURE(group.name());
  const GroupCalls& calls = group.calls();
  const ReferenceGroup reference = group.reference();
  // Equal and opposite elements and the identity all meet in the sums.
  const Elements few = group.powers({0, 1, -1, 2, 5, 1, 7});
  Elements list;
  std::vector<Bytes> encodings;
  for (std::size_t i = 0; i < count; ++i) {
    list.push_back(few[i % few.size()]);
    encodings.push_back(i < few.size() ? few[i].encode() : encodings[i % few.size()]);
  }
  const Integers bad = outsider(reference);
  const auto check_refused = [&](const std::vector<Bytes>& given, std::size_t index) {
    CHECK(expected_refusal([&] { return calls.batch_decode(views_of(given), {}); }) ==
          "at index " + std::to_string(index) + ": " +
              expected_refusal([&] { return calls.decode(given[index]); }));
  };
  auto one = encodings, opposites = encodings;
  one[9] = reference.encode(reference.combine(bad, reference.generator()));
  opposites[3] = reference.encode(bad);
  opposites[4] = opposites[11] = opposites[12] = reference.encode(reference.opposite(bad));
  opposites[19] = opposites[20] = opposites[3];
  opposites.back().clear();  // a later fault of another kind
  on_each_backend([&] {
    if (current_backend() == Backend::portable && is_available(Backend::adx)) return;
    CHECK(calls.batch_decode(views_of(encodings), {}).values() == list);
    check_refused(one, 9);
    check_refused(opposites, 3);
  });
}

TEST_CASE("A long list of members is loaded, and one with an outsider is not", "[batch]") {
  on_curve("bls12-381", [](const TestedCurve& curve) {
    check_long_list(curve.group(Group::g1), 2001);
    check_long_list(curve.group(Group::g2), 3001);
    check_long_list(curve.group(Group::gt), 8001);
  });
  // It has points of order 2, on which the law is not complete.
  on_curve("bls12-377",
           [](const TestedCurve& curve) { check_long_list(curve.group(Group::g1), 2001); });
}

}  // namespace
}  // namespace pairex::test
