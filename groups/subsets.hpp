// When it pays to test random subsets of a list for membership, in place of each element.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pairex::detail::inline groups {

/// A list with a non-member passes the test of one random subset with a chance of at most 1/2.
inline constexpr std::size_t subset_count = 128;

/// How many subsets to sum in each pass over `count` elements, or 0 if it is faster to test each of
/// them. One test costs as much as `test_cost` additions, and there is room for `most_buckets`.
constexpr std::size_t subsets_per_pass(std::uint64_t count, std::uint64_t test_cost,
                                       std::size_t most_buckets) {
  std::size_t best = 0;
  std::uint64_t least = count * test_cost;
  for (std::size_t width = 1, buckets = 2; buckets <= most_buckets; ++width, buckets *= 2) {
    const std::uint64_t passes = (subset_count + width - 1) / width;
    const std::uint64_t cost =
        passes * (count + std::uint64_t{2} * buckets) + subset_count * test_cost;
    if (cost >= least) continue;
    best = width;
    least = cost;
  }
  return best;
}

}  // namespace pairex::detail::inline groups
