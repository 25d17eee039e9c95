// The short answer of pairex plan, and its ranking of the curves.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/io/table.hpp"
#include "planner/report.hpp"

namespace pairex::cli {

struct RankedPlan {
  /// The fields of an algorithm's record that are text.
  struct Texts {
    std::string steps, calls, operations, sent;
  };

  AnyCurve curve;
  Backend backend;
  /// The prices may be borrowed from another curve or back end.
  const detail::Prices* prices;
  detail::Plan plan;
  /// Whether it puts hashes that have no label in both groups.
  bool splits_hashes = false;
  /// Only CSV and JSON output fills these.
  std::vector<Texts> texts{};
  std::vector<std::string> copied{};

  [[nodiscard]] bool borrows_prices() const { return !prices->are_for(curve.name(), backend); }
};

[[nodiscard]] bool splits_hashes(const detail::Protocol& protocol, const detail::Plan& plan);

/// Joins names by commas, or gives "nothing".
[[nodiscard]] std::string listed(const std::vector<std::string>& names);

/// Returns a phrase to follow the name of a back end, such as " with the prices of bn254 on adx".
/// It is empty if the curve has its own measured prices on that back end.
[[nodiscard]] std::string with_borrowed_prices(const Profile& profile, AnyCurve curve,
                                               Backend backend);

/// Sentences that say where prices are borrowed or estimated, where a search was cut short, where
/// hashes may need a label, and what becomes of a proof of security.
[[nodiscard]] std::vector<std::string> notes_on(std::span<const RankedPlan> plans);

/// Prints the groups of the points, and the time, the bytes and the totals of each algorithm.
void print_summary(Page& page, const PlanReport& report);

/// The ranking, with a row for each curve.
[[nodiscard]] Table ranking_table(const detail::Protocol& protocol,
                                  std::span<const RankedPlan> ranking, const detail::Aim& aim);

}  // namespace pairex::cli
