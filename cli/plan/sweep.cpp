#include "cli/plan/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/plan/plan_records.hpp"

namespace pairex::cli {
namespace {

Table table_by_algorithm(const Sweep& sweep) {
  Table table{.columns = {{.heading = sweep.size}}};
  for (const std::string& algorithm : sweep.algorithms)
    table.columns.insert(table.columns.end(),
                         {{.heading = algorithm + " us"}, {.heading = "bytes"}});
  for (const Sweep::Point& point : sweep.points) {
    if (point.plans.empty()) continue;
    auto& row = table.rows.emplace_back(1, point.value);
    for (const auto& [time, bytes] : point.plans[0].plan.algorithms)
      row.insert(row.end(), {microseconds(time), whole(bytes)});
  }
  return table;
}

Cell aimed_at(const detail::Plan& plan, const detail::Aim& aim) {
  if (aim.is_size) return whole(plan.overall.bytes);
  if (aim.algorithm) return microseconds(plan.algorithms[*aim.algorithm].time);
  return fmt::format("{:.2f}", plan.overall.time / 1e6);
}

Table table_by_curve(const Sweep& sweep, const detail::Aim& aim) {
  Table table{.columns = {{.heading = sweep.size}}};
  for (const AnyCurve curve : sweep.curves)
    table.columns.push_back({.heading = std::string(curve.name())});
  for (const Sweep::Point& point : sweep.points) {
    auto& row = table.rows.emplace_back(1, point.value);
    for (const AnyCurve curve : sweep.curves) {
      Cell& cell = row.emplace_back();
      const RankedPlan* found = point.plan_on(curve);
      if (found == nullptr) continue;
      cell = aimed_at(found->plan, aim);
    }
  }
  return table;
}

}  // namespace

const RankedPlan* Sweep::Point::plan_on(AnyCurve curve) const {
  const auto found = std::ranges::find(plans, curve, &RankedPlan::curve);
  return found == plans.end() ? nullptr : &*found;
}

void print_sweep(Page& page, const Sweep& sweep, const detail::Aim& aim) {
  if (sweep.curves.size() == 1) {
    page.add(fmt::format("One run of each algorithm on {}:\n", sweep.curves[0].name()));
    page.add(table_by_algorithm(sweep));
    return;
  }
  const std::string unit = aim.is_size ? "Bytes" : "Milliseconds";
  page.add(aim.algorithm ? "Microseconds for one run of " + sweep.algorithms[*aim.algorithm] + ":\n"
                         : unit + " for all runs of all algorithms:\n");
  page.add(table_by_curve(sweep, aim));
}

void print_sweep_records(std::ostream& out, const Sweep& sweep, Format format) {
  RecordWriter writer(out, format);
  for (const Sweep::Point& point : sweep.points) {
    for (const RankedPlan& each : point.plans) {
      const RecordPart size({{"size", sweep.size}, {"value", point.value}}, format);
      const RecordPart source = prices_fields(each, format);
      for (std::size_t i = 0; i < sweep.algorithms.size(); ++i) {
        const RecordPart cost = cost_fields(each, i, sweep.algorithms[i], point.runs[i], format);
        writer.add({&size, &cost, &source});
      }
    }
  }
  writer.finish();
}

}  // namespace pairex::cli
