#include "cli/measure/bench_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <pairex/config.hpp>

#include "bench/machine.hpp"
#include "cli/curves/built_curves.hpp"

namespace pairex::cli {
namespace {

using bench::Measurement;

struct Cost {
  const char* operation;
  const char* heading;
};

constexpr auto costs = std::to_array<Cost>(
    {{"g1_mul", "G1 us"}, {"g2_mul", "G2 us"}, {"gt_pow", "GT us"}, {"pairing", "pairing us"}});

Cell security(const Measurement& measured) {
  return std::uint64_t{curve_named(measured.curve).security_bits};
}

/// Microseconds, with three decimals for an operation that takes less than one.
std::string short_time(bench::Nanoseconds time, const Measurement& measured) {
  return measured.time.count() < 1000 ? fmt::format("{:.3f}", time.count() / 1000)
                                      : microseconds(time.count());
}

/// The measured time relative to that of a pairing. Empty if the pairing was not timed.
Cell share_of_pairing(const Measurement& measured, std::span<const Measurement> all) {
  const auto pairing = std::ranges::find_if(all, [&](const Measurement& other) {
    return other.curve == measured.curve && other.operation == "pairing" &&
           other.method == measured.method;
  });
  if (pairing == all.end()) return {};
  return fmt::format("{:.0f}%", 100 * (measured.time / pairing->time));
}

}  // namespace

std::vector<std::string> cost_table_operations() {
  std::vector<std::string> names(costs.size());
  std::ranges::transform(costs, names.begin(), &Cost::operation);
  return names;
}

Table cost_table(std::span<const Measurement> measurements) {
  Table table{.columns = {{.heading = "curve", .align = Align::left},
                          {.heading = "bits"},
                          {.heading = "time", .align = Align::left}}};
  for (const Cost& cost : costs) {
    table.columns.insert(table.columns.end(), {{.heading = cost.heading}, {.heading = "%"}});
  }
  for (std::size_t first = 0; first < measurements.size(); first += costs.size()) {
    std::vector<Cell> least{measurements[first].curve, security(measurements[first]), "minimum"};
    std::vector<Cell> median{{}, {}, "median"}, spread{{}, {}, "spread"};
    for (const Measurement& measured : measurements.subspan(first, costs.size())) {
      least.insert(least.end(),
                   {microseconds(measured.time.count()), share_of_pairing(measured, measurements)});
      median.insert(median.end(), {microseconds(measured.median.count()), {}});
      spread.insert(spread.end(), {microseconds(measured.spread.count()), {}});
    }
    table.rows.insert(table.rows.end(), {least, median, spread});
  }
  return table;
}

Table operation_table(std::span<const Measurement> measurements) {
  Table table{.columns = {{.heading = "curve", .align = Align::left},
                          {.heading = "bits"},
                          {.heading = "operation", .align = Align::left},
                          {.heading = "model", .align = Align::left},
                          {.heading = "minimum us"},
                          {.heading = "median"},
                          {.heading = "spread"},
                          {.heading = "%"},
                          {.heading = "constant time", .align = Align::left}}};
  for (const Measurement& measured : measurements) {
    table.rows.push_back({measured.curve, security(measured), measured.operation, measured.model,
                          short_time(measured.time, measured),
                          short_time(measured.median, measured),
                          short_time(measured.spread, measured),
                          share_of_pairing(measured, measurements), measured.constant_time});
  }
  return table;
}

Table record_table(std::span<const Measurement> measurements) {
  Table table{
      .columns = {
          {"curve"}, {"op"}, {"model"}, {"backend"}, {"ns"}, {"cycles"}, {"constant_time"}}};
  for (const Measurement& measured : measurements) {
    table.rows.push_back({measured.curve, measured.operation, text_or_empty(measured.model),
                          std::string(name(measured.backend)), whole(measured.time.count()),
                          measured.ticks ? whole(*measured.ticks) : Cell(),
                          measured.constant_time});
  }
  return table;
}

void add_statistics(Table& records, std::span<const Measurement> measurements) {
  records.columns.insert(records.columns.end(), {{"median_ns"}, {"spread_ns"}});
  for (std::size_t i = 0; i < measurements.size(); ++i) {
    records.rows[i].push_back(whole(measurements[i].median.count()));
    records.rows[i].push_back(whole(measurements[i].spread.count()));
  }
}

std::string bench_title(std::string_view back_ends, Threads threads) {
  return fmt::format(
      "{}, {} back end, {}; pairex {}, {}", bench::cpu_name(), back_ends,
      threads.count == 1 ? "one thread" : fmt::format("up to {} threads", threads.count),
      PAIREX_VERSION, bench::compiler_name());
}

void add_machine(Table& table) {
  add_constant(table, {"cpu"}, bench::cpu_name());
  add_constant(table, {"compiler"}, bench::compiler_name());
  add_constant(table, {"version"}, PAIREX_VERSION);
}

}  // namespace pairex::cli
