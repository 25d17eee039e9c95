#include "cli/bench.hpp"

#include <fmt/core.h>

#include <ostream>

#include "bench/machine.hpp"
#include "bench/measure.hpp"
#include "cli/bench_planner.hpp"
#include "cli/bench_tables.hpp"
#include "cli/built_curves.hpp"
#include "cli/chart.hpp"
#include "cli/destination.hpp"
#include "cli/models.hpp"

namespace pairex::cli {
namespace {

std::vector<bench::Measurement> measure(const BenchOptions& options, const Console& console) {
  bench::Schedule schedule;
  if (options.rounds) schedule = {.rounds = *options.rounds, .budget = bench::Nanoseconds::max()};
  const bench::Request request{
      .curves = options.curves,
      .operations = options.operations.empty() ? cost_table_operations() : options.operations,
      .models = options.models,
      .threads = options.threads};
  check_models(request.curves, request.operations, request.models, console);
  ProgressLine progress(console, "Timing");
  return bench::measure(request, schedule, [&](double done) { progress.show(done); });
}

void time_operations(const BenchOptions& options, const Console& console) {
  const std::vector<bench::Measurement> measurements = measure(options, console);
  const unsigned threads = options.threads.count;
  const std::string title =
      fmt::format("{}, {} back end, {}", bench::cpu_name(), name(current_backend()),
                  threads == 1 ? "one thread" : fmt::format("up to {} threads", threads));
  if (options.format == Format::table) {
    const bool is_default = options.operations.empty() && options.models.empty();
    console.out << title << "\n\n";
    print(console.out, is_default ? cost_table(measurements) : operation_table(measurements),
          Format::table);
    console.out << "\nus: microseconds; %: share of a pairing on the same curve\n" << security_note;
  } else {
    print(console.out, record_table(measurements), options.format);
  }
  if (options.svg_file) {
    Destination(*options.svg_file, Content::data, false, console)
        .write(chart(measurements, title))
        .commit();
  }
}

}  // namespace

void execute(const BenchOptions& options, const Console& console) {
  if (options.profile_file) {
    save_profile(*options.profile_file, options, console);
  } else if (options.protocols) {
    time_protocols(options, console);
  } else {
    time_operations(options, console);
  }
}

}  // namespace pairex::cli
