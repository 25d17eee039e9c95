// Times operations on curves.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/variants.hpp"
#include "backends/backend.hpp"
#include "bench/timing.hpp"
#include "core/threads.hpp"

namespace pairex::bench {

struct Measurement {
  std::string curve;
  std::string operation;
  /// Empty for an operation that is not on points, unless it is `plain`.
  std::string model;
  Backend backend;
  bool constant_time;
  /// The least time.
  Nanoseconds time;
  /// `time` in ticks of the time-stamp counter, where there is one.
  std::optional<double> ticks;
  Nanoseconds median{}, spread{};
  std::optional<PairingMethod> method{};
};

struct Request {
  std::vector<std::string> curves;
  std::vector<std::string> operations;
  /// The models in which to time exponentiations, by name or `plain`. A model that a group lacks is
  /// skipped. An empty list means the model that the library picks.
  std::vector<std::string> models{};
  Threads threads{};
  /// If this is not empty, every operation must be one of `pairing_stages`, and is timed with each
  /// method.
  std::vector<PairingMethod> methods{};
};

/// Times each operation on each curve on the current back end, and returns the results grouped by
/// curve. The timings are interleaved, so figures for different curves are comparable. Throws
/// `Error` for an unknown name.
[[nodiscard]] std::vector<Measurement> measure(const Request& request, const Schedule& schedule,
                                               const Progress& progress);

}  // namespace pairex::bench
