#include "bench/survey.hpp"

#include <algorithm>
#include <map>

#include "bench/fit.hpp"
#include "bench/operations.hpp"

namespace pairex::bench {
namespace {

/// Short lists are sampled densely, because the methods change there and most protocols use them.
std::vector<std::size_t> surveyed_sizes(AnyCurve curve, Call call) {
  if (call == Call::fft)
    return powers_of_two(
        2, std::min(detail::longest_measured_fft, detail::scalars_of(curve).largest_domain()));
  if (is_chained(call)) return {chain_length};
  if (is_batch(call)) return {detail::measured_batch};
  if (!is_fitted(call)) return {1};
  if (call == Call::fixed_powers) return {2, 4, 6, 8, 12, 16};
  if (call >= Call::pair) return {2, 3, 4, 8, 12, 16, 32};
  std::vector<std::size_t> sizes{1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 24, 32, 64, 128};
  if (call == Call::multi_exp_vartime) sizes.push_back(512);
  return sizes;
}

}  // namespace

Survey::Survey(AnyCurve curve) : curve_(curve) {
  for (const detail::Work& work : detail::priced_work()) {
    for (const std::size_t size : surveyed_sizes(curve, work.call)) {
      work_.push_back({work.call, work.group, size});
      workloads_.push_back(prepare(curve, work_.back()));
      workloads_.back().inputs = 1;
    }
  }
}

detail::Prices Survey::prices(std::span<const Nanoseconds> times) const {
  std::map<std::pair<Call, Group>, std::vector<Sample>> samples;
  for (std::size_t i = 0; i < work_.size(); ++i)
    samples[{work_[i].call, work_[i].group}].push_back({work_[i].size, times[i].count()});
  detail::Prices prices{std::string(curve_.name()), current_backend()};
  for (const auto& [key, measured] : samples) {
    prices.pieces[key] = is_fitted(key.first)
                             ? fit(measured, key.first == Call::multi_exp_vartime)
                             : std::vector{detail::Piece{.coefficients = {measured[0].time, 0, 0}}};
  }
  return prices;
}

}  // namespace pairex::bench
