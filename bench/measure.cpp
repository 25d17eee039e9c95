#include "bench/measure.hpp"

#include "bench/machine.hpp"
#include "bench/operations.hpp"

namespace pairex::bench {

std::vector<Measurement> measure(std::span<const std::string> curves,
                                 std::span<const std::string> operations, const Schedule& schedule,
                                 const Progress& progress) {
  progress(0);
  std::vector<Measurement> measurements;
  std::vector<Workload> workloads;
  for (const std::string& curve : curves) {
    for (const std::string& name : operations) {
      const Operation& operation = find_operation(curve, name);
      workloads.push_back(operation.prepare());
      measurements.push_back({.curve = curve,
                              .operation = name,
                              .model = "weierstrass",
                              .backend = current_backend(),
                              .constant_time = operation.constant_time,
                              .time = {},
                              .ticks = {}});
    }
  }

  const TickRate tick_rate;
  const std::vector<Nanoseconds> times = time_in_turn(workloads, schedule, progress);
  const std::optional<double> rate = tick_rate.per_nanosecond();
  for (std::size_t i = 0; i < times.size(); ++i) {
    measurements[i].time = times[i];
    if (rate) measurements[i].ticks = *rate * times[i].count();
  }
  return measurements;
}

}  // namespace pairex::bench
