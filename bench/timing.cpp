#include "bench/timing.hpp"

#include <algorithm>
#include <ctime>
#include <numeric>

namespace pairex::bench {
namespace {

constexpr std::chrono::milliseconds often_preempted{3};

std::chrono::nanoseconds cpu_time() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);  // NOLINT(cert-err33-c): the clock always exists
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

/// Lowers `minima`, one for each input, and returns the time spent.
Nanoseconds take_turn(const Workload& workload, std::span<Nanoseconds> minima, Nanoseconds length,
                      const Stopwatch& stopwatch) {
  Nanoseconds spent{};
  while (spent < length) {
    for (std::size_t input = 0; input < minima.size(); ++input) {
      const Nanoseconds time = stopwatch(workload, input);
      minima[input] = std::min(minima[input], time);
      spent += time;
    }
  }
  return spent;
}

Nanoseconds mean(const std::vector<Nanoseconds>& times) {
  return std::accumulate(times.begin(), times.end(), Nanoseconds{}) /
         static_cast<double>(times.size());
}

}  // namespace

Nanoseconds time_call(const Workload& workload, std::size_t input) {
  const auto cpu_start = cpu_time();
  const auto start = std::chrono::steady_clock::now();
  workload.call(input);
  const Nanoseconds elapsed = std::chrono::steady_clock::now() - start;
  if (elapsed < often_preempted) return elapsed;
  return std::min<Nanoseconds>(elapsed, cpu_time() - cpu_start);
}

std::vector<Nanoseconds> time_in_turn(std::span<const Workload> workloads, const Schedule& schedule,
                                      const Progress& progress, const Stopwatch& stopwatch) {
  std::vector<std::vector<Nanoseconds>> minima;
  for (const Workload& workload : workloads)
    minima.emplace_back(workload.inputs, Nanoseconds::max());

  const double all_turns = static_cast<double>(workloads.size()) * schedule.rounds;
  double turns = 0;
  Nanoseconds spent{};
  for (unsigned round = 1; round <= schedule.rounds; ++round) {
    for (std::size_t i = 0; i < workloads.size(); ++i) {
      spent += take_turn(workloads[i], minima[i], schedule.turn, stopwatch);
      progress(std::clamp(spent / schedule.budget, ++turns / all_turns, 1.0));
    }
    if (spent + spent / round > schedule.budget) break;
  }

  std::vector<Nanoseconds> times(minima.size());
  for (std::size_t i = 0; i < times.size(); ++i) times[i] = mean(minima[i]) / workloads[i].items;
  return times;
}

}  // namespace pairex::bench
