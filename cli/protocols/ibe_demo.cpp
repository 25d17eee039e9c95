// pairex ibe demo
#include <fmt/format.h>

#include <map>
#include <ostream>

#include "bench/survey.hpp"
#include "bench/trials.hpp"
#include "cli/curves/built_curves.hpp"
#include "cli/io/table.hpp"
#include "cli/plan/plan_report.hpp"
#include "cli/protocols/ibe.hpp"
#include "core/error.hpp"
#include "planner/prices/recorder.hpp"

namespace pairex::cli {
namespace {

using bench::ProtocolStep;

constexpr std::string_view alice = "alice@example.org", bob = "bob@example.org";
constexpr std::string_view letter = "Meet at noon.";

/// The time that the current profile predicts for encrypting and decrypting one message.
double predicted_exchange(AnyCurve curve, Group identities) {
  const auto master = ibe::MasterKey::generate(curve, identities);
  const ibe::UserKey key = master.extract(alice);
  const auto exchange = [&](const ibe::UserKey& own) {
    return own.decrypt(ibe::Sender(master.parameters(), alice).encrypt(letter));
  };
  exchange(master.extract(alice));  // builds the precomputations that later exchanges share
  const Recorder recorder;
  exchange(key);
  return recorder.time().count();
}

std::string outcome(const ibe::UserKey& key, ByteView ciphertext) {
  try {
    const SecretBytes opened = key.decrypt(ciphertext);
    return fmt::format("\"{}\"", std::string(opened.begin(), opened.end()));
  } catch (const Error& error) {
    const std::string_view why = error.what();
    return std::string(why.substr(0, why.find(':')));
  }
}

std::vector<ProtocolStep> tell_story(AnyCurve curve, std::ostream& out) {
  bench::StepLog log;
  const auto master = log.take("set-up", [&] { return ibe::MasterKey::generate(curve); });
  const Group group = master.parameters().identities(), other = detail::opposite(group);
  const auto key = log.take("extract", [&] { return master.extract(alice); });
  const auto sealed =
      log.take("encrypt", [&] { return ibe::Sender(master.parameters(), alice).encrypt(letter); });
  const std::string opened = log.take("decrypt", [&] { return outcome(key, sealed); });

  out << fmt::format("Identity-based encryption (Boneh-Franklin) on {} ({} bits), {} back end{}\n",
                     curve.name(), curve.security_bits(), name(current_backend()),
                     with_borrowed_prices(current_profile(), curve, current_backend()))
      << fmt::format(
             "1. Set-up puts identities in {}: a message should take {:.0f} us, and with {} {:.0f} "
             "us.\n",
             group_name(group), predicted_exchange(curve, group), group_name(other),
             predicted_exchange(curve, other))
      << fmt::format("2. \"{}\" is encrypted to {}, in {} bytes.\n", letter, alice, sealed.size())
      << fmt::format("3. With the key of {}: {}.\n", bob, outcome(master.extract(bob), sealed))
      << fmt::format("4. With the key of {}: {}\n\n", alice, opened) << std::flush;
  return log.steps;
}

/// Says in words what a step of the demo makes.
std::string step_name(const bench::Trial& trial) {
  const std::map<std::string, std::string> purposes{{"set-up Ppub", "public parameter"},
                                                    {"extract d", "Alice's key"},
                                                    {"encrypt U", "header"},
                                                    {"encrypt g", "shared secret"},
                                                    {"decrypt g", "shared secret"},
                                                    {"decrypt U", "check header"}};
  if (trial.uses == detail::endless) return "  if Alice gets many messages";
  return trial.algorithm + ": " + purposes.at(trial.algorithm + " " + trial.step) + " " +
         trial.step;
}

/// Shows the fastest formula for each group that a step's power can be in.
Table step_table(std::span<const bench::Trial> trials) {
  Table table{.columns = {{.heading = "step", .align = Align::left},
                          {.heading = "formula (* chosen)", .align = Align::left},
                          {.heading = "power in", .align = Align::left},
                          {.heading = "predicted"},
                          {.heading = "measured"}}};
  for (const bench::Trial& trial : trials) {
    if (trial.uses == detail::endless && trial.algorithm != "encrypt") continue;
    std::vector<std::optional<Group>> shown;
    for (const bench::Alternative& alternative : trial.alternatives) {
      if (std::ranges::count(shown, alternative.power_in) > 0) continue;
      const bool is_first = shown.empty();
      shown.push_back(alternative.power_in);
      table.rows.push_back({is_first ? step_name(trial) : "",
                            (is_first ? "* " : "  ") + alternative.formula,
                            alternative.power_in ? group_name(*alternative.power_in) : "",
                            microseconds(alternative.predicted.count()) + " us",
                            microseconds(alternative.measured.count()) + " us"});
    }
  }
  return table;
}

constexpr std::string_view demo_legend =
    "e(A, B): the pairing, which takes a point of G1 and one of G2 to the group GT; us: "
    "microseconds\n"
    "P: a fixed point; s: the master secret; Q: the hash of Alice's address; k: the sender's "
    "secret\n"
    "Computed once and reused: table(X), powers of X; prepared(X), part of a pairing; kept(X), X "
    "itself\n";

}  // namespace

void execute(const IbeDemoOptions& options, const Console& console) {
  const std::vector<ProtocolStep> steps = tell_story(options.curve, console.out);
  const std::vector<bench::Trial> trials = [&] {
    ProgressLine progress(console, "Timing");
    return run_trials(options.curve, steps, std::array{1.0, detail::endless},
                      {.turn = bench::Survey::turn}, [&](double done) { progress.show(done); });
  }();
  Page page(console.out, Format::table);
  page.add(step_table(trials));
  page.add(demo_legend);
}

}  // namespace pairex::cli
