#include "cli/bench.hpp"

#include <fmt/core.h>

#include <ostream>

#include "bench/machine.hpp"
#include "bench/measure.hpp"
#include "cli/bench_tables.hpp"
#include "cli/built_curves.hpp"

namespace pairex::cli {
namespace {

std::vector<bench::Measurement> measure(const BenchOptions& options, const Console& console) {
  bench::Schedule schedule;
  if (options.rounds) schedule = {.rounds = *options.rounds, .budget = bench::Nanoseconds::max()};
  ProgressLine progress(console, "Timing");
  return bench::measure(options.curves,
                        options.operations.empty() ? cost_table_operations() : options.operations,
                        schedule, [&](double done) { progress.show(done); });
}

}  // namespace

void execute(const BenchOptions& options, const Console& console) {
  const std::vector<bench::Measurement> measurements = measure(options, console);
  if (options.format != Format::table) {
    print(console.out, record_table(measurements), options.format);
    return;
  }
  console.out << fmt::format("{}, {} back end, one thread\n\n", bench::cpu_name(),
                             name(current_backend()));
  print(console.out,
        options.operations.empty() ? cost_table(measurements) : operation_table(measurements),
        Format::table);
  console.out << "\nus: microseconds; %: share of a pairing on the same curve\n" << security_note;
}

}  // namespace pairex::cli
