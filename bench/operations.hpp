// The public calls that can be timed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/timing.hpp"
#include "core/tally.hpp"
#include "core/threads.hpp"
#include "runtime/calls.hpp"

namespace pairex::bench {

using detail::Call;

struct Operation {
  std::string name;
  /// Empty for an operation of a protocol. The time of a batch is reported per item.
  std::optional<detail::Work> work{};

  [[nodiscard]] bool is_constant_time() const {
    return !work || work->call != Call::multi_exp_vartime;
  }
};

inline constexpr std::size_t batch_length = 64, chain_length = 1024;

/// Whether the call is timed in chains, as long as the size of its `Work`.
[[nodiscard]] constexpr bool is_chained(Call call) {
  return call == Call::scalar_sum || call == Call::scalar_product;
}

[[nodiscard]] std::vector<std::size_t> powers_of_two(std::size_t first, std::size_t last);

/// The names of all operations.
[[nodiscard]] std::vector<std::string> operation_names();

/// Throws `Error` if there is no such operation.
[[nodiscard]] const Operation& find_operation(std::string_view name);

/// A curve lacks the transforms that are larger than its largest domain.
[[nodiscard]] bool has_operation(AnyCurve curve, const Operation& operation);

// These draw random inputs.
[[nodiscard]] Workload prepare(AnyCurve curve, const detail::Work& work, Threads threads = {});
[[nodiscard]] Workload prepare(AnyCurve curve, const Operation& operation, Threads threads = {});

/// One particular way to exponentiate.
using Power =
    std::function<detail::AnyElement(const detail::AnyElement&, const detail::AnyScalar&)>;
[[nodiscard]] Workload prepare_powers(const detail::GroupCalls& group, const Power& power);

}  // namespace pairex::bench
