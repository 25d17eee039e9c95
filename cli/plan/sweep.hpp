// Plans for many values of one size, as tables.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/plan/plan_report.hpp"

namespace pairex::cli {

struct Sweep {
  struct Point {
    std::uint64_t value;
    /// The runs of each algorithm, which may depend on the size.
    std::vector<double> runs{};
    /// A curve that has no domain for a transform of this size has no plan.
    std::vector<RankedPlan> plans{};

    [[nodiscard]] const RankedPlan* plan_on(AnyCurve curve) const;
  };

  std::string size;
  std::vector<std::string> algorithms{};
  std::vector<AnyCurve> curves{};
  std::vector<Point> points{};
};

/// Prints a row for each value. For one curve it has the time and the bytes of each algorithm. For
/// more, it has a column for each curve, with the time or the bytes that the aim counts.
void print_sweep(Page& page, const Sweep& sweep, const detail::Aim& aim);

/// A record for each value, curve and algorithm.
void print_sweep_records(std::ostream& out, const Sweep& sweep, Format format);

}  // namespace pairex::cli
