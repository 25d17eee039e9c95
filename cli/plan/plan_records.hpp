// Prints plans as CSV or JSON.
#pragma once

#include <iosfwd>
#include <span>

#include "cli/io/records.hpp"
#include "cli/plan/plan_report.hpp"

namespace pairex::cli {

// The fields that the records of a ranking and of a sweep share.
[[nodiscard]] RecordPart cost_fields(const RankedPlan& ranked, std::size_t algorithm,
                                     const std::string& name, double runs, Format format);
[[nodiscard]] RecordPart prices_fields(const RankedPlan& ranked, Format format);

/// Keeps what the records need of a report.
void add_texts(RankedPlan& ranked, const PlanReport& report);

/// Prints a row for each curve and algorithm. Every row lists all the points, so the output can
/// reach hundreds of megabytes, and only one row is held in memory at a time.
void print_records(std::ostream& out, const detail::Protocol& protocol,
                   std::span<const RankedPlan> ranking, Format format);

}  // namespace pairex::cli
