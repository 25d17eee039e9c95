// Three ways to lay out measurements.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bench/measure.hpp"
#include "cli/io/table.hpp"

namespace pairex::cli {

[[nodiscard]] std::vector<std::string> cost_table_operations();

/// Three rows per curve, with G1, G2, GT and the pairing side by side, after Bos, Costello and
/// Naehrig, "Exponentiating in pairing groups". Needs `cost_table_operations` measured, curve by
/// curve.
[[nodiscard]] Table cost_table(std::span<const bench::Measurement> measurements);

/// A row per measurement, for people.
[[nodiscard]] Table operation_table(std::span<const bench::Measurement> measurements);

/// A row per measurement, for programs.
[[nodiscard]] Table record_table(std::span<const bench::Measurement> measurements);
/// Adds the median and the spread, which come after the columns that name a pairing's method.
void add_statistics(Table& records, std::span<const bench::Measurement> measurements);

/// Names the CPU, the back ends, the threads, the version and the compiler.
[[nodiscard]] std::string bench_title(std::string_view back_ends, Threads threads = {});
/// Adds the CPU, the compiler and the version to each record of CSV and JSON.
void add_machine(Table& table);

}  // namespace pairex::cli
