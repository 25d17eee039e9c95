// Times every formula of a step, to hold the planner's predictions against.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bench/protocol_steps.hpp"
#include "bench/timing.hpp"

namespace pairex::bench {

struct Alternative {
  std::string formula;
  /// Where its last exponentiation is.
  std::optional<Group> power_in;
  Nanoseconds predicted, measured;
};

struct Trial {
  std::string algorithm, step;
  /// That share what is precomputed. Times are for one.
  double uses;
  /// The planner's choice first, and then by predicted time.
  std::vector<Alternative> alternatives;

  /// The choice's measured time over the least.
  [[nodiscard]] double regret() const;
};

/// Each step for each number of uses that changes it. The predictions come from prices that are
/// measured in the same rounds.
[[nodiscard]] std::vector<Trial> run_trials(AnyCurve curve, std::span<const ProtocolStep> steps,
                                            std::span<const double> uses, const Schedule& schedule,
                                            const Progress& progress);

}  // namespace pairex::bench
