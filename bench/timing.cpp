#include "bench/timing.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>

namespace pairex::bench {
namespace {

constexpr std::chrono::milliseconds often_preempted{3};

std::chrono::nanoseconds cpu_time() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);  // NOLINT(cert-err33-c): the clock always exists
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

/// The times of the calls on one input. Quantiles are rounded to 12 bits, so that memory does not
/// grow with the number of rounds.
class Histogram {
 public:
  void add(Nanoseconds time) {
    least_ = std::min(least_, time);
    int exponent = 0;
    const double mantissa = std::frexp(time.count(), &exponent);
    ++counts_[std::ldexp(std::ceil(std::ldexp(mantissa, bits)), exponent - bits)];
    ++total_;
  }

  [[nodiscard]] Nanoseconds least() const { return least_; }

  /// The least time that this fraction of the calls did not exceed.
  [[nodiscard]] Nanoseconds quantile(double fraction) const {
    double seen = 0;
    for (const auto& [time, count] : counts_) {
      seen += count;
      if (seen >= fraction * total_) return Nanoseconds(time);
    }
    return least_;
  }

 private:
  static constexpr int bits = 12;

  Nanoseconds least_ = Nanoseconds::max();
  std::map<double, double> counts_;
  double total_ = 0;
};

/// Adds to the histogram of each input, and returns the time spent.
Nanoseconds take_turn(const Workload& workload, std::span<Histogram> histograms, Nanoseconds length,
                      const Stopwatch& stopwatch) {
  Nanoseconds spent{};
  while (spent < length) {
    for (std::size_t input = 0; input < histograms.size(); ++input) {
      const Nanoseconds time = stopwatch(workload, input);
      histograms[input].add(time);
      spent += time;
    }
  }
  return spent;
}

Timing per_item(std::span<const Histogram> histograms, std::size_t items) {
  Timing sum{};
  for (const Histogram& each : histograms) {
    sum.least += each.least();
    sum.median += each.quantile(0.5);
    sum.spread += each.quantile(0.75) - each.quantile(0.25);
  }
  const auto count = static_cast<double>(histograms.size() * items);
  return {sum.least / count, sum.median / count, sum.spread / count};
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

std::vector<Timing> timings_in_turn(std::span<const Workload> workloads, const Schedule& schedule,
                                    const Progress& progress, const Stopwatch& stopwatch) {
  std::vector<std::vector<Histogram>> histograms;
  for (const Workload& workload : workloads) histograms.emplace_back(workload.inputs);

  const double all_turns = static_cast<double>(workloads.size()) * schedule.rounds;
  double turns = 0;
  Nanoseconds spent{};
  for (unsigned round = 1; round <= schedule.rounds; ++round) {
    for (std::size_t i = 0; i < workloads.size(); ++i) {
      spent += take_turn(workloads[i], histograms[i], schedule.turn, stopwatch);
      progress(std::clamp(spent / schedule.budget, ++turns / all_turns, 1.0));
    }
    if (spent + spent / round > schedule.budget) break;
  }

  std::vector<Timing> timings(workloads.size());
  for (std::size_t i = 0; i < timings.size(); ++i)
    timings[i] = per_item(histograms[i], workloads[i].items);
  return timings;
}

std::vector<Nanoseconds> time_in_turn(std::span<const Workload> workloads, const Schedule& schedule,
                                      const Progress& progress, const Stopwatch& stopwatch) {
  std::vector<Nanoseconds> times;
  for (const Timing& timing : timings_in_turn(workloads, schedule, progress, stopwatch))
    times.push_back(timing.least);
  return times;
}

}  // namespace pairex::bench
