// The timing loop, which knows nothing of curves.
//
// Noise only ever adds time, so each input keeps its minimum, and the result is the mean of those.
// Workloads take turns, so a burst of noise costs each of them one round at most.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace pairex::bench {

using Nanoseconds = std::chrono::duration<double, std::nano>;

/// An operation with its inputs ready.
struct Workload {
  std::size_t inputs = 1;
  std::function<void(std::size_t input)> call;
  std::size_t items = 1;  // the number of items that one call processes
};

struct Schedule {
  unsigned rounds = 8;
  /// A turn goes through all the inputs, again and again until it has taken this long.
  Nanoseconds turn = std::chrono::milliseconds(3);
  /// After the first round, no round starts if it is expected to end after this much time.
  Nanoseconds budget = std::chrono::seconds(10);
};

/// A callback that receives the fraction of the work that is done, from 0 to 1.
using Progress = std::function<void(double done)>;

/// Makes one call and says how long it took.
using Stopwatch = std::function<Nanoseconds(const Workload& workload, std::size_t input)>;

/// Returns the elapsed time. For a call long enough to be preempted, returns the process's CPU time
/// if that is less.
Nanoseconds time_call(const Workload& workload, std::size_t input);

/// Times per item. Each is the mean, over the inputs, of that statistic of an input's calls.
struct Timing {
  Nanoseconds least, median;
  /// The interquartile range.
  Nanoseconds spread;
};

/// Times the workloads in interleaved rounds.
[[nodiscard]] std::vector<Timing> timings_in_turn(std::span<const Workload> workloads,
                                                  const Schedule& schedule,
                                                  const Progress& progress,
                                                  const Stopwatch& stopwatch = time_call);
/// The same, but gives only the least times.
[[nodiscard]] std::vector<Nanoseconds> time_in_turn(std::span<const Workload> workloads,
                                                    const Schedule& schedule,
                                                    const Progress& progress,
                                                    const Stopwatch& stopwatch = time_call);

}  // namespace pairex::bench
