#include "bench/replay.hpp"

#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

#include "bench/operations.hpp"
#include "bench/survey.hpp"
#include "core/error.hpp"

namespace pairex::bench {
namespace {

using detail::PlannedCall;

/// A plan names the single call in place of a batch of one.
detail::Work as_named(detail::Work work) {
  const std::map<Call, Call> singles{
      {Call::batch_power, Call::power},
      {Call::batch_encode, Call::encode},
      {Call::batch_decode, Call::decode},
      {Call::batch_hash, Call::hash},
      {Call::batch_pair, Call::pair},
      {Call::pair_product, work.prepared > 0 ? Call::pair_prepared : Call::pair}};
  if (work.size == 1 && singles.contains(work.call)) return {singles.at(work.call), work.group};
  if (work.call == Call::short_power) work.size = 1;
  return work;
}

/// Makes the call as often as one run does.
std::function<void()> repeated(AnyCurve curve, const PlannedCall& call) {
  detail::Work work = as_named(call.work);
  auto times = static_cast<std::size_t>(std::llround(call.times));
  if (is_chained(work.call)) work.size = std::exchange(times, 1);
  return [times, workload = prepare(curve, work)] {
    for (std::size_t i = 0; i < times; ++i) workload.call(i % workload.inputs);
  };
}

void require_small(const std::vector<std::vector<PlannedCall>>& calls,
                   const detail::Prices& prices) {
  constexpr double most_nanoseconds = 1e10, most_items = 1 << 18, items_in_table = 256,
                   items_in_lines = 32;
  double time = 0, items = 0;
  for (const auto& [work, times, is_precomputation] : std::views::join(calls)) {
    time += prices.of(work) * (is_precomputation ? 1 : times);
    items +=
        16 +
        static_cast<double>(work.size) * (work.call == Call::fixed_powers ? items_in_table : 1) +
        static_cast<double>(work.prepared) * items_in_lines;
  }
  if (time > most_nanoseconds || items > most_items)
    throw Error("these protocols are too large to be timed: give them smaller sizes");
}

}  // namespace

Replay::Replay(AnyCurve curve, std::vector<PlannedCall> calls)
    : calls_(std::move(calls)), workloads_(1), shares_{1} {
  std::vector<std::function<void()>> run;
  for (const PlannedCall& call : calls_) {
    if (!call.is_precomputation) {
      run.push_back(repeated(curve, call));
      continue;
    }
    workloads_.push_back({1, prepare(curve, as_named(call.work)).call});
    shares_.push_back(call.times);
  }
  workloads_[0] = {1, [run = std::move(run)](std::size_t) {
                     for (const auto& call : run) call();
                   }};
}

Nanoseconds Replay::measured(std::span<const Nanoseconds> times) const {
  return std::inner_product(shares_.begin(), shares_.end(), times.begin(), Nanoseconds{});
}

Nanoseconds Replay::predicted(const detail::Prices& prices) const {
  Nanoseconds time{};
  for (const PlannedCall& call : calls_) time += Nanoseconds(call.time(prices));
  return time;
}

std::vector<std::vector<PlannedCall>> planned_calls(const detail::Costing& costing) {
  std::vector<std::vector<PlannedCall>> calls(costing.protocol->algorithms.size());
  costing.advise(best_plan(costing, {}).placement, [&](const detail::TaskCost* cost) {
    std::ranges::copy(cost->calls, std::back_inserter(calls[cost->task->algorithm]));
  });
  return calls;
}

std::vector<Comparison> compare_plans(AnyCurve curve, std::span<const detail::Protocol> protocols,
                                      const Schedule& schedule, const Progress& progress) {
  const Profile profile = current_profile();
  const detail::Prices& planned_with = detail::prices_for(profile, curve, current_backend());
  std::vector<Comparison> comparisons;
  std::vector<std::vector<PlannedCall>> calls;
  for (std::size_t i = 0; i < protocols.size(); ++i) {
    if (detail::why_unfit(protocols[i], curve)) continue;
    const auto own = planned_calls({&protocols[i], curve, &planned_with});
    for (std::size_t j = 0; j < own.size(); ++j) {
      if (own[j].empty()) continue;
      comparisons.push_back({i, j});
      calls.push_back(own[j]);
    }
  }
  require_small(calls, planned_with);
  std::vector<Replay> replays;
  replays.reserve(calls.size());
  for (const std::vector<PlannedCall>& own : calls) replays.emplace_back(curve, own);

  const Survey survey(curve);
  std::vector<Workload> workloads = survey.workloads();
  for (const Replay& replay : replays)
    std::ranges::copy(replay.workloads(), std::back_inserter(workloads));
  const std::vector<Nanoseconds> times = time_in_turn(workloads, schedule, progress);
  const detail::Prices prices = survey.prices(times);

  std::span<const Nanoseconds> rest = std::span(times).subspan(survey.workloads().size());
  for (std::size_t i = 0; i < replays.size(); ++i) {
    comparisons[i].predicted = replays[i].predicted(prices);
    comparisons[i].measured = replays[i].measured(rest);
    rest = rest.subspan(replays[i].workloads().size());
  }
  return comparisons;
}

}  // namespace pairex::bench
