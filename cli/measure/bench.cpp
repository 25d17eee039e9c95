#include "cli/measure/bench.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "bench/measure.hpp"
#include "bench/variants.hpp"
#include "cli/curves/built_curves.hpp"
#include "cli/curves/models.hpp"
#include "cli/io/destination.hpp"
#include "cli/measure/bench_planner.hpp"
#include "cli/measure/bench_tables.hpp"
#include "cli/measure/chart.hpp"

namespace pairex::cli {
namespace {

std::vector<bench::Measurement> measure(const BenchOptions& options, const Console& console) {
  bench::Schedule schedule;
  if (options.rounds) schedule = {.rounds = *options.rounds, .budget = bench::Nanoseconds::max()};
  bench::Request request{
      .curves = options.curves,
      .operations = options.operations.empty() ? cost_table_operations() : options.operations,
      .models = options.models,
      .threads = options.threads,
      .methods = options.pairings.methods()};
  if (!request.methods.empty()) request.operations = stages_among(options.operations);
  check_models(request.curves, request.operations, request.models, console);
  ProgressLine progress(console, "Timing");
  return bench::measure(request, schedule, [&](double done) { progress.show(done); });
}

std::string crossovers(const BenchOptions& options, std::span<const PairingMethod> methods) {
  std::string lines;
  for (const std::string& curve : options.curves) {
    for (const auto [variant, system] : methods) {
      if (system != Coordinates::affine) continue;
      const auto [affine_wins, measured] = bench::crossover(AnyCurve::named(curve), variant);
      lines += fmt::format(
          "{}, {}: affine wins if an inversion costs under {:.0f} products; here it costs {:.0f}\n",
          curve, name(variant), affine_wins, measured);
    }
  }
  return lines;
}

void time_operations(const BenchOptions& options, const Console& console) {
  const std::vector<bench::Measurement> measurements = measure(options, console);
  std::set<std::string_view> used;
  for (const bench::Measurement& measured : measurements) used.insert(name(measured.backend));
  const std::string title = bench_title(fmt::to_string(fmt::join(used, " and ")), options.threads);
  const std::vector<PairingMethod> methods = options.pairings.methods();
  const bool is_default = options.operations.empty() && options.models.empty() && methods.empty();
  Page page(console.out, options.format);
  if (is_for_programs(options.format)) {
    Table table = record_table(measurements);
    name_methods(table, methods);
    add_statistics(table, measurements);
    add_machine(table);
    page.add(table);
  } else {
    Table table = is_default ? cost_table(measurements) : operation_table(measurements);
    name_methods(table, methods);
    page.add(title + "\n");
    page.add(table);
    page.add(
        "us: microseconds; spread: interquartile range; %: share of a pairing on the same curve\n" +
        std::string(security_note) + crossovers(options, methods));
  }
  if (options.svg_file) {
    Destination(options.svg_file, Content::data, false, console)
        .write(chart(measurements, title))
        .commit();
  }
}

}  // namespace

void execute(const BenchOptions& options, const Console& console) {
  if (options.profile_file) {
    save_profile(*options.profile_file, options, console);
  } else if (!options.plans.empty()) {
    time_plans(options, console);
  } else if (options.protocols) {
    time_protocols(options, console);
  } else {
    time_operations(options, console);
  }
}

}  // namespace pairex::cli
