#include <cmath>
#include <thread>

#include "planner/prices/built_in.hpp"
#include "planner/prices/generated/arm_counts.hpp"
#include "tests/support/made_up_prices.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

TEST_CASE("The built-in profile prices every curve on every back end of x86-64", "[planner]") {
  const Profile profile = Profile::built_in();
  for (const AnyCurve curve : any_curves()) {
    for (const Backend backend : {Backend::portable, Backend::adx, Backend::avx2, Backend::ifma}) {
      CAPTURE(curve.name(), name(backend));
      const detail::Prices* prices = detail::Access::state(profile).find(curve.name(), backend);
      REQUIRE(prices != nullptr);
      for (const detail::Work& work : detail::priced_work())
        CHECK(prices->of({work.call, work.group, 2}) > 0);
    }
  }
}

TEST_CASE("The built-in prices follow the kind of core", "[planner]") {
  using detail::Core;
  const auto price = [](Core core, std::string_view curve, Backend backend, detail::Work work) {
    return detail::built_in_prices(core, true).find(curve, backend)->of(work);
  };
  const detail::Work power{detail::Call::power, Group::gt}, decode{detail::Call::decode, Group::g1};
  // Zen 4 runs a 512-bit instruction in two halves, and a 256-bit one as fast as Zen 5.
  const auto slowdown = [&](Backend backend) {
    return price(Core::zen4, "bls12-381", backend, power) /
           price(Core::zen5, "bls12-381", backend, power);
  };
  CHECK(slowdown(Backend::ifma) > 1.5);
  CHECK(slowdown(Backend::avx2) < 1.1);
  // A call that avx2 leaves to adx has the price of adx.
  CHECK(price(Core::zen3, "alt-bn128", Backend::avx2, decode) ==
        price(Core::zen3, "alt-bn128", Backend::adx, decode));
  CHECK(price(Core::zen3, "bls12-381", Backend::avx2, power) <
        price(Core::zen3, "bls12-381", Backend::adx, power));
}

TEST_CASE("The prices of arm are estimates that follow its counts of instructions", "[planner]") {
  const Profile profile = Profile::built_in();
  for (const AnyCurve curve : any_curves()) {
    CAPTURE(curve.name());
    constexpr auto its_curve = &detail::InstructionCounts::curve;
    REQUIRE(std::ranges::count(detail::arm_counts, curve.name(), its_curve) == 1);
    const auto& counts = *std::ranges::find(detail::arm_counts, curve.name(), its_curve);
    const detail::Prices& prices = detail::prices_for(profile, curve, Backend::arm);
    CHECK((prices.are_for(curve.name(), Backend::arm) && prices.is_estimate));
    CHECK(std::abs(10 * prices.of({detail::Call::power, Group::g2}) - counts.g2) < 1);
    CHECK(std::abs(10 * prices.of({detail::Call::pair, Group::gt}) - counts.pairing) < 1);
  }
  CHECK(profile.to_text().find(" arm\n") == std::string::npos);
}

TEST_CASE("A profile survives being saved, and names what is wrong with it", "[planner]") {
  const std::string text = made_up_profile().to_text();
  CHECK(Profile::from_text(replaced(replaced(text, "\n", " \r\n\r\n"), "g1", "G1")).to_text() ==
        text);
  const auto changed = [&](const std::string& old, const std::string& fresh) {
    return Profile::from_text(replaced(text, old, fresh));
  };
  CHECK_REFUSES(changed("g1_mul 10000", "g1_mul -1"),
                "line 6: '-1' is not a number of nanoseconds");
  CHECK_REFUSES(changed("g1_mul 10000", "g1_mul nan"), "not a number");
  CHECK_REFUSES(changed("g1_mul 10000", ""), "no price of g1_mul");
  CHECK_REFUSES(changed("g1_mul 10000", "g3_mul 1"), "no operation 'g3_mul'");
  CHECK_REFUSES(changed("profile 1", "profile 2"), "format version '2'");
  CHECK_REFUSES(Profile::from_text(std::string(2 << 20, ' ')), "limit of 1 MiB");
}

TEST_CASE("A recorder says whose prices it took", "[planner]") {
  for (const AnyCurve curve : any_curves()) {
    const Recorder recorder;
    {
      const detail::Counted call(curve.name(), {detail::Call::power, Group::g1});
    }
    for (const auto& [asked, taken] :
         {std::pair(Backend::adx, Backend::adx), std::pair(Backend::fp_simd, Backend::portable)}) {
      const Recorder::Entry entry = recorder.entries(Profile::built_in(), asked).at(0);
      CHECK(entry.prices_curve == curve.name());
      CHECK(entry.prices_backend == taken);
    }
  }
  const Recorder recorder;
  {
    const detail::Counted call("unpriced", {detail::Call::power, Group::g1});
  }
  const Recorder::Entry entry = recorder.entries(Profile::built_in(), Backend::adx).at(0);
  CHECK(entry.curve == "unpriced");
  CHECK(entry.prices_curve == "bls12-381");
}

TEST_CASE("A recorder tallies and prices its own thread's calls", "[planner]") {
  for_each_curve([]<Curve C>(C) {
    if (AnyCurve(C{}) != AnyCurve()) return;
    const G1<C> p = 2 * G1<C>::generator();
    const G2<C> q = G2<C>::generator();
    const Recorder outer;
    const G1<C> a = Scalar<C>(3) * p + Scalar<C>(5) * G1<C>::generator();
    {
      const Recorder inner;
      CHECK_FALSE(pair_product_is_one(a, q, p, q, p, q));
      std::thread([&] { static_cast<void>(3 * q); }).join();
      REQUIRE(inner.entries().size() == 1);
      CHECK(inner.entries()[0].operation == "pairing_product");
      CHECK(inner.entries()[0].size == 3);
    }
    CHECK(outer.calls("g1_mul") == 1);
    CHECK(outer.calls("g1_mul_fixed") == 1);
    CHECK(outer.calls("g2_mul") == 0);
    CHECK(std::lround(outer.time(made_up_profile()).count()) == 10 + 2 + 360);
    CHECK_REFUSES(outer.calls("g1_mull"), "no operation");
  });
}

}  // namespace
}  // namespace pairex::test
