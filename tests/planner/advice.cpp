// The calls that a plan names, and the prices of scalars and transforms.
#include "bench/replay.hpp"
#include "planner/notation/notation.hpp"
#include "tests/support/plans.hpp"

namespace pairex::test {
namespace {

Names calls_in(const PlanReport::Algorithm& algorithm) {
  Names calls;
  for (const PlanReport::Step& step : algorithm.steps)
    std::ranges::copy(step.calls, std::back_inserter(calls));
  return calls;
}

TEST_CASE("A step that is priced as a batch names the batch", "[planner]") {
  const std::string text =
      "algorithm a\nelement A[16] in G1\nelement Q[16]\nscalar s[16]\n"
      "for i in 1..16:\n  B[i] = A[i]^s[i] * hash(i)\n  T[i] = e(B[i], Q[i])\nsend B";
  const PlanReport report =
      made_up_plan(text, {{"g1_mul_each", 4}, {"hash_to_g1_each", 5}, {"pairing_each", 100}});
  CHECK(calls_in(report.algorithms[0]) == Names{"batch_hash of 16 in G1", "batch_pow of 16 in G1",
                                                "16 x operator+ in G1", "batch_pair of 16",
                                                "batch_encode of 16 in G1"});
  CHECK(rounded(report.time) == 16 * (4 + 5 + 100));

  // Each power needs the one before it.
  const PlanReport chain = made_up_plan(
      "algorithm a\nelement P in G1\nscalar s\nX[1] = P\nfor i in 2..17: X[i] = X[i - 1]^s",
      {{"g1_mul_each", 4}});
  CHECK(calls_in(chain.algorithms[0]) == Names{"16 x pow in G1"});
  CHECK(rounded(chain.time) == 16 * 10);
}

TEST_CASE("What a recurrence needs from its earlier items is never a batch", "[planner]") {
  const auto calls = [](const std::string& line) {
    Names all =
        calls_in(made_up_plan("algorithm a\nelement P[17] in G1\nscalar t, s[17]\nc[1] = random\n"
                              "Z[1] = P[1]\nfor i in 2..17: " +
                                  line,
                              {{"g1_mul_each", 4}, {"hash_to_g1_each", 5}, {"g1_encode", 2}})
                     .algorithms[0]);
    std::ranges::sort(all);
    return all;
  };
  CHECK(calls("c[i] = hash_to_scalar(P[i]^c[i - 1])") ==
        Names{"16 x Scalar::hash", "16 x encode in G1", "16 x pow in G1"});
  CHECK(calls("Z[i] = hash(Z[i - 1])") == Names{"16 x hash in G1", "17 x encode in G1"});
  CHECK(calls("Z[i] = hash(digest(Z[i - 1]))") == Names{"16 x hash in G1", "17 x encode in G1"});
  CHECK(calls("c[i] = 1/(c[i - 1] + t)") == Names{"16 x Scalar::operator*",
                                                  "16 x Scalar::operator+",
                                                  "16 x batch_inverse or Scalar::inverse"});
  // The hashes and the inverses do not wait for the earlier items.
  CHECK(calls("Z[i] = Z[i - 1]^t * hash(i)") ==
        Names{"16 x operator+ in G1", "16 x pow in G1", "batch_hash of 16 in G1"});
  CHECK(calls("c[i] = c[i - 1]/s[i]") ==
        Names{"61 x Scalar::operator*", "batch_inverse or Scalar::inverse"});
  // The first item comes from another statement.
  CHECK(calls("Z[i] = (Z[1] + P[i])^s[i]") ==
        Names{"16 x operator+ in G1", "batch_pow of 16 in G1"});
}

TEST_CASE("A generator's power without its table is not offered as an alternative", "[planner]") {
  const auto alternative = [](const std::string& kind) {
    return made_up_plan(kind + " P\nalgorithm a runs 1000\nscalar s\nX = s*P")
        .algorithms[0]
        .steps.at(0)
        .alternative;
  };
  CHECK(alternative("element") == "s*P");
  CHECK(alternative("generator").empty());
}

TEST_CASE("A long list gets no tables", "[planner]") {
  const auto tables = [](const std::string& n) {
    return made_up_plan(
               replaced("element H[#]\nalgorithm a runs 1000\nscalar m[#]\nC = sum(m*H)", "#", n))
        .algorithms[0]
        .precomputed;
  };
  CHECK(tables("256") == Names{"table(H)"});
  CHECK(tables("257").empty());
}

TEST_CASE("Arithmetic on scalars and transforms have their prices", "[planner]") {
  const auto time = [](const std::string& line) {
    return rounded(
        made_up_plan("algorithm a\nscalar s, x[10], y[10], f[2]\nelement P[2] in G1\n" + line,
                     {{"scalar_add", 1},
                      {"scalar_mul", 100},
                      {"scalar_inverse", 10000},
                      {"fft", 7},
                      {"g1_add", 3}})
            .time);
  };
  CHECK(time("z[10] = x*y + s") == 10 * 100 + 10);
  CHECK(time("for i in 1..10: z[i] = x[i]/s") == 10000 + 10 * 100);
  CHECK(time("z[10] = 1/x") == 10000 + (27 + 10) * 100);  // Montgomery's trick
  CHECK(time("z[2] = fft(f)") == 2 * 7);
  CHECK(time("Z[2] = fft(P)") == 2 * 3);
  CHECK(time("Z[2] = inverse_fft(P)") == 2 * 3 + 2 * 10);
}

TEST_CASE("A transform that the curve has no domain for is refused", "[planner]") {
  for (const AnyCurve curve : any_curves()) {
    const std::string why = refusal(
        [&] { return plan("algorithm a\nscalar f[1000]\ng[1000] = fft(f)", {.curve = curve}); });
    CAPTURE(curve.name(), why);
    // The powers of 2 in r - 1 are 2^32, 2^28 and 2^2.
    if (curve.name() == "bls12-381" || curve.name() == "alt-bn128") CHECK(why.empty());
    if (curve.name() == "bn254")
      CHECK(why ==
            "bn254 has no domain of size 1024 for the transform in line 3: its largest is 4");
    CHECK(why.empty() == (detail::scalars_of(curve).largest_domain() >= 1024));
  }
}

TEST_CASE("A stored profile without scalars and transforms gets estimates", "[planner]") {
  const auto prices = [](const std::string& name) {
    const Profile profile = Profile::from_text(source_file("tests/protocols/samples/" + name));
    return detail::Access::state(Profile::from_text(profile.to_text())).pages.at(0);
  };
  using enum detail::Call;
  const detail::Prices old = prices("profile");
  CHECK(old.of({scalar_sum}) > 0);
  CHECK(old.of({scalar_product}) > old.of({scalar_sum}));
  CHECK(old.of({fft, Group::gt, 1024}) > 1024 * old.of({scalar_product}));

  const detail::Prices full = prices("profile-with-scalars");
  CHECK(full.of({scalar_product}) == 19);
  // Twice the size has 17/8 as many butterflies.
  CHECK(full.of({fft, Group::gt, 1 << 17}) == full.of({fft, Group::gt, 1 << 16}) * 17 / 8);
  CHECK_REFUSES(Recorder().calls("scalar_mul"), "does not count");
}

TEST_CASE("The benchmark of predictions makes the calls that a plan prices", "[planner]") {
  const Profile profile = made_up_profile({{"g1_add", 1},
                                           {"g1_encode", 2},
                                           {"g1_encode_each", 2},
                                           {"g2_decode", 7},
                                           {"g2_decode_each", 7}});
  for (const std::string name :
       {"boneh_franklin", "waters", "fame", "joux", "kzg", "pointcheval_sanders"}) {
    const std::string text = source_file("examples/" + name + ".plan");
    const detail::Protocol protocol = detail::read_protocol(text);
    const PlanReport report = plan(text, {.profile = profile});
    const auto calls =
        bench::planned_calls({&protocol, {}, &detail::prices_for(profile, {}, current_backend())});
    for (std::size_t i = 0; i < calls.size(); ++i) {
      const bench::Replay replay({}, calls[i]);
      std::vector<bench::Nanoseconds> recorded;
      for (const bench::Workload& workload : replay.workloads()) {
        const Recorder recorder;
        workload.call(0);
        recorded.emplace_back(recorder.time(profile));
      }
      CAPTURE(name, report.algorithms[i].name);
      CHECK(rounded(replay.measured(recorded)) == rounded(report.algorithms[i].time));
    }
  }
}

}  // namespace
}  // namespace pairex::test
