#include "planner/search/planner.hpp"

#include <cmath>

#include "planner/notation/notation.hpp"
#include "tests/support/made_up_prices.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

class Planned {
 public:
  explicit Planned(const std::string& text, const Profile& profile = made_up_profile(),
                   const detail::Aim& aim = {})
      : protocol_(detail::read_protocol(text)) {
    const detail::Costing costing{
        &protocol_, {}, &detail::prices_for(profile, {}, current_backend())};
    plans_ = best_plans(costing, aim);
    costing.advise(plans_.best.placement,
                   [&](const detail::TaskCost* cost) { tasks_.push_back(*cost); });
  }

  [[nodiscard]] const detail::Plans& plans() const { return plans_; }
  [[nodiscard]] const std::vector<detail::TaskCost>& tasks() const { return tasks_; }
  [[nodiscard]] Group group(const std::string& name) const {
    const auto& all = protocol_.definitions;
    const auto point = static_cast<std::size_t>(
        std::ranges::find(all, name, &detail::Definition::name) - all.begin());
    REQUIRE(plans_.best.placement.has(point, Group::g1) !=
            plans_.best.placement.has(point, Group::g2));
    return plans_.best.placement.has(point, Group::g1) ? Group::g1 : Group::g2;
  }
  /// The formula of the last computation.
  [[nodiscard]] std::string formula() const {
    std::string last;
    for (const detail::TaskCost& cost : tasks_) last = cost.formula.empty() ? last : cost.formula;
    return last;
  }
  [[nodiscard]] long microseconds() const { return std::lround(plans_.best.overall.time / 1000); }

 private:
  detail::Protocol protocol_;
  detail::Plans plans_;
  std::vector<detail::TaskCost> tasks_;
};

TEST_CASE("An exponent goes to the cheapest group", "[planner]") {
  const std::string text = "algorithm a:\nelement P in G1\nelement Q\nscalar s\ng = e(P, Q)^s";
  CHECK(Planned(text).formula() == "e(s*P, Q)");
  CHECK(Planned(text).microseconds() == 210);
  CHECK(Planned(text, made_up_profile({{"g2_mul", 5}})).formula() == "e(P, s*Q)");
  CHECK(Planned(text, made_up_profile({{"gt_pow", 5}})).formula() == "e(P, Q)^s");
}

TEST_CASE("Pairings that share a point merge", "[planner]") {
  const std::string start = "algorithm a:\nelement A, B in G1\nelement Q, R\nscalar x, y\ng = ";
  CHECK(Planned(start + "e(A, Q)^x * e(B, Q)^y").formula() == "e(x*A + y*B, Q)");
  CHECK(Planned(start + "e(A, Q)^x * e(B, Q)^x").microseconds() == 210);
  CHECK(Planned(start + "e(A, Q) / e(A, R)").formula() == "e(A, Q - R)");
  CHECK(Planned(start + "e(A, [x]Q + R) * e(B, Q)").microseconds() == 290);
}

TEST_CASE("Precomputation starts where it pays", "[planner]") {
  const auto power = [](int runs) {
    return Planned("element A in G1\nalgorithm a runs " + std::to_string(runs) +
                   "\nscalar s\nB = s*A");
  };
  CHECK(power(12).formula() == "s*A");  // 120 against 100 + 24
  CHECK(power(13).formula() == "s*table(A)");
  CHECK(power(13).microseconds() == 126);

  const auto sender = [](int runs) {
    return Planned("element P in G1\nelement Q\nalgorithm a runs " + std::to_string(runs) +
                   "\nscalar s\ng = e(P, Q)^s");
  };
  CHECK(sender(1).formula() == "e(s*P, Q)");
  CHECK(sender(2).formula() == "kept(e(P, Q))^s");
  CHECK(sender(100).formula() == "table(kept(e(P, Q)))^s");
  CHECK(sender(100).microseconds() == 200 + 500 + 100 * 10);
}

TEST_CASE("A table is paid for once, by those who use it", "[planner]") {
  const Planned plan("element A in G1\nalgorithm a runs 10\nscalar s, t\nB = s*A\nC = t*A");
  CHECK(plan.microseconds() == 100 + 20 * 2);
}

TEST_CASE("The aim and pins decide the groups", "[planner]") {
  const std::string text =
      "generator P\nalgorithm keygen runs 1000\nx = random\nK = x*P\nsend K\n"
      "algorithm sign runs 100\nS = x*hash(m)\nsend S\nalgorithm verify\ncheck e(K, hash(m)) == "
      "e(P, S)\n";
  const Planned by_time(text);
  CHECK(by_time.group("K") == Group::g2);  // 1000 * 6 + 100 * 30 against 1000 * 2 + 100 * 90
  REQUIRE(by_time.plans().runner_up);
  CHECK(by_time.plans().runner_up->overall.time > by_time.plans().best.overall.time);
  CHECK(Planned(text, made_up_profile(), {.is_size = true}).group("K") == Group::g1);
  CHECK(Planned(text, made_up_profile(), {.algorithm = 0}).group("K") == Group::g1);
  CHECK(Planned(text, made_up_profile({{"hash_to_g2", 1}})).group("K") == Group::g1);

  const Planned pinned(text + "pin S in G2");
  CHECK(pinned.group("K") == Group::g1);
  CHECK_FALSE(pinned.plans().runner_up);
  CHECK(pinned.plans().best.algorithms[0].bytes ==
        static_cast<double>(detail::group_of({}, Group::g1).encoded_size()));
}

TEST_CASE("No profile puts a secret on a variable-time path", "[planner]") {
  const Profile tempting = made_up_profile({{"g1_msm", 0}, {"g2_msm", 0}, {"gt_msm", 0}});
  const auto is_vartime = [&](const std::string& lines) {
    const Planned plan("algorithm a\nelement A[9], Q\nscalar s[9], t\n" + lines, tempting);
    return std::ranges::any_of(plan.tasks(), [](const detail::TaskCost& cost) {
      return (cost.formula + cost.next_formula).find("vartime") != std::string::npos;
    });
  };
  CHECK(is_vartime("public A, s\nB = sum(s*A)"));
  CHECK_FALSE(is_vartime("B = sum(s*A)"));
  CHECK_FALSE(is_vartime("public A\nB = sum(s*A)"));
  CHECK_FALSE(is_vartime("public s\nB = sum(s*A)"));
  CHECK_FALSE(is_vartime("public A, s\nB = t*sum(s*A)"));
  CHECK_FALSE(is_vartime("public A, s\nB = sum((s + t)*A)"));
  CHECK_FALSE(is_vartime("public A, Q\ng = prod(e(A, Q)^s)"));
  CHECK_FALSE(is_vartime("B = sum(s*A)\npublic A, s"));
  CHECK(is_vartime("public A, s\nB = sum(i in 1..9: (i*s[i])*A[i])"));
  CHECK_FALSE(is_vartime("public A\nB = sum(i in 1..9: (i*s[i])*A[i])"));
  CHECK_FALSE(is_vartime("public A\nB = sum(i in 1..9: s[rho(i)]*A[i])"));
  CHECK_FALSE(is_vartime("public A, s\nalgorithm b\ns[9] = random\nB = sum(s*A)"));
}

TEST_CASE("Deciding each component alone finds the best of all placements", "[planner]") {
  const detail::Protocol protocol = detail::read_protocol(
      "generator P, R\nelement T\nalgorithm a runs 7\nscalar x, y[3]\nA = x*P\nB[3] = y*hash(m)\n"
      "C = x*R\nD = x*T + hash(n)\nE = hash(o)\nF = x*hash(p)\n"
      "I = x*hash(q)\nJ = hash(r)\nK = hash(s)\n"
      "check e(A, sum(B)) * e(C, D)^x * e(J, K) == e(E, F)");
  const Profile profile = made_up_profile();
  const detail::Costing costing{&protocol, {}, &detail::prices_for(profile, {}, current_backend())};
  const detail::Plan best = best_plan(costing, {});
  const std::size_t parts = protocol.groups.switches.size() - 1;
  REQUIRE(parts == 5);
  for (unsigned bits = 0; bits < 1U << parts; ++bits) {
    detail::Switches setting(1 + parts);
    for (unsigned i = 0; i < parts; ++i) setting[1 + i] = (bits >> i & 1) != 0;
    double time = 0;
    for (const detail::TaskPrice& cost : costing.all(protocol.groups.place(setting)))
      time += cost.time;
    CHECK(time >= best.algorithms[0].time);
  }
}

TEST_CASE("Mistakes get their line, column and cause", "[planner]") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"A = s*X", "line 4, column 7: 'X' is not defined"},
      {"A = s*(P", "line 4, column 9: expected ')', but the line ends"},
      {"A = s P", "column 7: expected a sign such as '*'"},
      {"A = s + P", "column 7: '+' does not apply: 's' is a scalar and 'P' is a point"},
      {"A = e(s, P)", "column 7: a pairing takes points"},
      {"A = s\xc2\xb7P", "column 6: only comments may have"},
      {"A = f(P)", "there is no function 'f'"},
      {"s = random", "'s' is already defined"},
      {"sned P", "column 1: expected 'NAME ='"},
      {"scalar m[2]\nelement H[3]\nA = sum(m*H)",
       "line 6, column 10: the lists have different lengths"},
      {"scalar m[2]\nA = m*P", "'A' has length 1, but the right side has 2"},
      {"scalar m[0]", "goes from 1 to"},
      {"public Z", "'Z' is never defined"},
      {"A = s*P\ng = e(A, P)\npin P in G1",
       "'P' would have to be in both G1 and G2, but line 6 pins it"},
      {"g = e(P, Q)\npin P, Q in G1",
       "column 8: 'Q' must be in G2, as line 5 pins 'P' to the other"},
      {"A = P + Q\npin P in G2\npin A in G1", "'A' must be in G2, as line 5 pins 'P' there"},
      {"A = s*hash(id)\ng = e(A, hash( id ))", "'hash(id)' would have to be in both"},
      {"public r\nalgorithm b:\nr = random",
       "line 4, column 8: 'r' is not defined in this algorithm"},
      {"A = " + std::string(40, '(') + "P", "nests at most 32 deep"},
      {"A = P" + replaced(std::string(300, '+'), "+", "+P"), "at most 256 terms"},
      {"A = " + std::string(20000, ' ') + "P", "line 4: a line has at most"}};
  for (const auto& [lines, cause] : cases) {
    const std::string text = "generator P, Q\nalgorithm a:\nscalar s\n" + lines;
    const std::string& expected = cause;
    CHECK_REFUSES(detail::read_protocol(text), expected);
  }
  CHECK_REFUSES(detail::read_protocol("generator P\nA = 2*P"), "this belongs in an algorithm");
  CHECK_REFUSES(detail::read_protocol("algorithm a", {{"n", 1}}), "no size 'n'");
}

TEST_CASE("A copy has the length of its source", "[planner]") {
  CHECK(Planned("algorithm a\nbytes M[1000]\nC = M\nD = digest(M)\nsend C, D")
            .plans()
            .best.overall.bytes == 1032);
  CHECK(Planned("algorithm a\nscalar x[8]\ny[8] = (1/x)\nsend y").plans().best.overall.bytes ==
        256);
}

TEST_CASE("A description reads the same however it is saved", "[planner]") {
  const std::string text = source_file("examples/kzg.plan");
  const std::string untidy =
      "\xef\xbb\xbf" +
      replaced(replaced(replaced(text, "\n", " \t\r\n\r\n"), "*", " * "), "algorithm", "Algorithm");
  CHECK(Planned(untidy).microseconds() == Planned(text).microseconds());
}

/// Which calls an algorithm makes, apart from the quick ones.
std::map<std::string, std::uint64_t> main_calls(const Recorder& recorder) {
  std::map<std::string, std::uint64_t> calls;
  for (const Recorder::Entry& entry : recorder.entries(made_up_profile())) {
    if (entry.time.count() > 0) calls[entry.operation] += entry.calls;
  }
  return calls;
}

TEST_CASE("A generator's table can be taken in a later round", "[planner]") {
  const detail::Protocol protocol = detail::read_protocol(
      "generator G in G1\nelement Q, R, A, B in G2\nalgorithm a\nscalar x, y, z[10000]\n"
      "T[10000] = z*(Q + R + A + B)\nU = e(G,Q)^x * e(G,R)^y");
  const Profile profile = Profile::built_in();
  CHECK(detail::best_plan({&protocol, {}, &detail::prices_for(profile, {}, Backend::adx)}, {})
            .overall.time > 0);
}

TEST_CASE("The description of IBE prices what the code does", "[planner]") {
  const std::string text =
      replaced(replaced(source_file("protocols/ibe/ibe.plan"), " runs 1000", ""), " runs 100", "");
  const Planned plan(text);
  use_profile(made_up_profile());
  const auto master = ibe::MasterKey::generate();
  CHECK(master.parameters().identities() == plan.group("Q"));
  const auto agrees = [&](std::size_t algorithm, const auto& work) {
    const Recorder recorder;
    auto result = work();
    CAPTURE(algorithm, main_calls(recorder));
    CHECK(std::lround(recorder.time().count()) ==
          std::lround(plan.plans().best.algorithms[algorithm].time / 1000));
    return result;
  };
  const auto key = agrees(1, [&] { return master.extract("id"); });
  const auto sealed =
      agrees(2, [&] { return ibe::Sender(master.parameters(), "id").encrypt("m"); });
  agrees(3, [&] { return key.decrypt(sealed); });
  use_profile(Profile::built_in());
}

}  // namespace
}  // namespace pairex::test
