#include "planner/prices/recorder.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "planner/prices/prices.hpp"

namespace pairex {
namespace {

using detail::Call;

std::string operation_of(const detail::Work& work) {
  if (work.call != Call::pair_product) return name_of(work.call, work.group);
  const bool is_prepared = work.prepared > 0 && work.prepared == work.size;
  if (work.size == 1) return name_of(is_prepared ? Call::pair_prepared : Call::pair, work.group);
  return name_of(is_prepared ? Call::pair_product_prepared : Call::pair_product, work.group);
}

}  // namespace

std::vector<Recorder::Entry> Recorder::entries(const Profile& profile, Backend backend) const {
  std::vector<Entry> found;
  for (const auto& [key, calls] : tally_.counts()) {
    const auto& [curve, work] = key;
    const detail::Prices& prices = detail::prices_for_name(profile, curve, backend);
    const std::chrono::duration<double, std::nano> each(prices.of(work));
    found.push_back(
        {curve, operation_of(work), work.size, calls, each * calls, prices.curve, prices.backend});
  }
  return found;
}

Recorder::Microseconds Recorder::time(const Profile& profile, Backend backend) const {
  Microseconds total{};
  for (const Entry& entry : entries(profile, backend)) total += entry.time;
  return total;
}

std::uint64_t Recorder::calls(std::string_view operation) const {
  const auto is_named = [&](const detail::Work& work) {
    return name_of(work.call, work.group) == operation;
  };
  if (std::ranges::none_of(detail::priced_work(), is_named) &&
      std::ranges::none_of(detail::derived_work, is_named))
    throw Error("there is no operation " + detail::quoted(operation));
  if (is_named({Call::scalar_sum}) || is_named({Call::scalar_product}))
    throw Error("a recorder does not count " + detail::quoted(operation));
  std::uint64_t total = 0;
  for (const auto& [key, calls] : tally_.counts())
    total += operation_of(key.second) == operation ? calls : 0;
  return total;
}

}  // namespace pairex
