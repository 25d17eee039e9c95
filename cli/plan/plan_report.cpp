#include "cli/plan/plan_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pairex::cli {
namespace {

using detail::Protocol;
using Names = std::vector<std::string>;

std::string owner_of(const detail::Prices& prices) {
  return fmt::format("{} on {}", prices.curve, name(prices.backend));
}

std::string share(double part, double whole) {
  return fmt::format("{:.1f}%", whole > 0 ? 100 * part / whole : 0);
}

std::string groups_text(const PlanReport& report) {
  std::string text = fmt::format("G1: {}\nG2: {}\n", listed(report.g1), listed(report.g2));
  if (report.copied.empty()) return text;
  return text + fmt::format(
                    "In both groups: {}\nIn all runs their copies in G2 take {:.1f} us ({}) and "
                    "{:.0f} bytes ({}).\n",
                    listed(report.copied), report.time_of_copies.count(),
                    share(report.time_of_copies.count(), report.time.count()),
                    report.bytes_of_copies, share(report.bytes_of_copies, report.bytes));
}

std::string algorithms_text(const PlanReport& report) {
  std::string text;
  for (const PlanReport::Algorithm& each : report.algorithms) {
    text += fmt::format("{}: {:.1f} us and {:.0f} bytes, {:.0f} run{}\n", each.name,
                        each.time.count(), each.bytes, each.runs, each.runs == 1 ? "" : "s");
    if (!each.operations.empty()) text += "  takes " + each.operations + "\n";
    if (!each.sent.empty()) text += "  sends " + each.sent + "\n";
  }
  return text;
}

Table algorithms_table(const PlanReport& report) {
  Table table{.columns = {{.heading = "algorithm", .align = Align::left},
                          {.heading = "runs"},
                          {.heading = "us"},
                          {.heading = "bytes"},
                          {.heading = "takes", .align = Align::left},
                          {.heading = "sends", .align = Align::left}}};
  for (const PlanReport::Algorithm& each : report.algorithms) {
    table.rows.push_back({each.name, whole(each.runs), fmt::format("{:.1f}", each.time.count()),
                          whole(each.bytes), each.operations, each.sent});
  }
  return table;
}

}  // namespace

bool splits_hashes(const Protocol& protocol, const detail::Plan& plan) {
  const auto has_one_in = [&](Group group) {
    return std::ranges::any_of(protocol.unlabelled_hashes,
                               [&](std::size_t hash) { return plan.placement.has(hash, group); });
  };
  return has_one_in(Group::g1) && has_one_in(Group::g2);
}

std::string listed(const Names& names) {
  return names.empty() ? "nothing" : fmt::to_string(fmt::join(names, ", "));
}

std::string with_borrowed_prices(const Profile& profile, AnyCurve curve, Backend backend) {
  const detail::Prices& prices = detail::prices_for(profile, curve, backend);
  if (!prices.are_for(curve.name(), backend)) return " with the prices of " + owner_of(prices);
  return prices.is_estimate ? " with estimated prices" : "";
}

Names notes_on(std::span<const RankedPlan> plans) {
  Names borrowers, cut_short, notes;
  const auto add = [](Names& names, AnyCurve curve) {
    if (std::ranges::count(names, curve.name()) == 0) names.emplace_back(curve.name());
  };
  bool has_copies = false;
  for (const RankedPlan& each : plans) {
    if (each.borrows_prices()) add(borrowers, each.curve);
    if (each.plan.is_cut_short) add(cut_short, each.curve);
    has_copies = has_copies || each.plan.placement.has_copies();
  }
  if (!borrowers.empty()) {
    notes.push_back(
        fmt::format("Prices on {} are borrowed for {}: 'pairex bench --save' measures their own.",
                    name(plans[0].backend), listed(borrowers)));
  }
  if (!plans.empty() && plans[0].prices->is_estimate) {
    notes.push_back(
        fmt::format("Prices on {} are estimates from counts of instructions: 'pairex bench --save' "
                    "measures them.",
                    name(plans[0].backend)));
  }
  if (!cut_short.empty()) {
    notes.push_back(fmt::format("The search was cut short for {}: a cheaper plan may exist.",
                                listed(cut_short)));
  }
  if (std::ranges::any_of(plans, &RankedPlan::splits_hashes)) {
    notes.emplace_back(
        "Hashes without a label are in both groups. If they are one function, give them one label, "
        "as in hash(\"H\", x).");
  }
  notes.emplace_back(has_copies ? "This scheme was written for a symmetric pairing. Its proof of "
                                  "security must be checked again."
                                : "Moving an element to another group does not carry a security "
                                  "proof along: pin what yours needs.");
  return notes;
}

void print_summary(Page& page, const PlanReport& report) {
  page.add(groups_text(report));
  if (page.format() == Format::table) {
    page.add(algorithms_text(report));
  } else {
    page.add(algorithms_table(report));
  }
}

Table ranking_table(const Protocol& protocol, std::span<const RankedPlan> ranking,
                    const detail::Aim& aim) {
  const bool any_borrows = std::ranges::any_of(ranking, &RankedPlan::borrows_prices);
  Table table{
      .columns = {
          {.heading = "curve", .align = Align::left},
          {.heading = "bits"},
          {.heading = aim.algorithm ? protocol.algorithms[*aim.algorithm].name + " us" : ""},
          {.heading = "all runs, ms"},
          {.heading = "bytes"},
          {.heading = any_borrows ? "prices of" : "", .align = Align::left},
          {.heading = "in G1", .align = Align::left}}};
  for (const RankedPlan& each : ranking) {
    const detail::Plan& plan = each.plan;
    constexpr std::size_t most_names = 8;
    Names names = names_in(Group::g1, protocol, plan.placement);
    if (names.size() > most_names) {
      names.resize(most_names);
      names.emplace_back("...");
    }
    table.rows.push_back({std::string(each.curve.name()), whole(each.curve.security_bits()),
                          microseconds(plan.score.first),
                          fmt::format("{:.2f}", plan.overall.time / 1e6), whole(plan.overall.bytes),
                          owner_of(*each.prices), names});
  }
  return table;
}

}  // namespace pairex::cli
