// Whether all the elements of a list have order r. Constant-time in the elements.
//
// A long list is tested through the sums of 128 random subsets. Take any non-member a of the list.
// Two subsets that differ only in a have sums that differ by a, so at most one of them is a member,
// and the list passes with a chance of at most 2^-128. That holds whatever the cofactor is. A list
// of members always passes.
//
// Each lane sums its own part of the list and is tested by itself, so lanes can share their
// subsets.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/buffer.hpp"
#include "core/random.hpp"
#include "groups/membership.hpp"
#include "groups/packing.hpp"
#include "groups/subsets.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline groups::inline PAIREX_ISA {

template <Curve C, Group G, Layout L>
class BatchMembership {
  using P = Packing<C, G, L>;
  using Law = typename P::Law;
  using Packed = typename P::Packed;

 public:
  /// The elements are points of the group's curve, or any of the sextic field.
  static Mask of(Strided<const Storage<C, G>> elements) {
    const std::size_t count = (elements.size() + L::width - 1) / L::width;
    const auto packed = [&](std::size_t i) {
      return P::pack(P::elements_from(elements, i * L::width));
    };
    Mask all = Mask::from_bit(1);
    const std::size_t width = subsets_per_pass(count, test_cost, most_buckets);
    if (width == 0) {
      for (std::size_t i = 0; i < count; ++i) all = all & passes(packed(i));
      return all;
    }

    Buffer memory((count + (std::size_t{1} << width)) * sizeof(Packed));
    const auto list = memory.as<Packed>().first(count);
    const auto buckets = memory.as<Packed>().subspan(count);
    for (std::size_t i = 0; i < count; ++i) list[i] = packed(i);
    for (std::size_t done = 0; done < subset_count; done += width) {
      const std::size_t subsets = std::min(width, subset_count - done);
      all = all & subsets_pass(list, buckets.first(std::size_t{1} << subsets));
    }
    return all;
  }

 private:
  /// In additions. A doubling costs about 2/3 of one, or in GT 2/5.
  static constexpr std::size_t test_cost = [] {
    std::size_t doublings = 0, additions = 0;
    for (const auto& term : Traits<C, G, L>::relation) {
      const auto chain = WindowedNaf<Traits<C, G, L>::relation[0].magnitude.size()>::cheapest(term);
      doublings = std::max(doublings, chain.naf.length);
      additions += chain.naf.weight + chain.table_size - 1;
    }
    return 2 * doublings / (G == Group::gt ? 5 : 3) + additions;
  }();
  /// The buckets are visited at random, so they must fit the cache.
  static constexpr std::size_t most_buckets =
      std::min<std::size_t>(4096, (std::size_t{1} << 20) / sizeof(Packed));

  PAIREX_KERNEL static Mask passes(const Packed& a) { return ~in_any_lane(~is_member<C, G, L>(a)); }

  /// Adds each element to a random bucket. Subset j is the buckets whose index has bit j.
  static Mask subsets_pass(std::span<const Packed> list, std::span<Packed> buckets) {
    std::vector<std::uint16_t> choices(list.size());
    SystemRandom()({reinterpret_cast<std::uint8_t*>(choices.data()), 2 * choices.size()});
    for (Packed& bucket : buckets) bucket = Law::identity();
    for (std::size_t i = 0; i < list.size(); ++i) {
      Packed& bucket = buckets[choices[i] & (buckets.size() - 1)];
      bucket = Law::combine(bucket, list[i]);
    }

    // The upper half makes up the top bit's subset, and is then folded onto the lower.
    Mask all = Mask::from_bit(1);
    for (std::size_t half = buckets.size() / 2; half > 0; half /= 2) {
      Packed& sum = buckets[half];
      for (std::size_t i = 1; i < half; ++i) {
        sum = Law::combine(sum, buckets[half + i]);
        buckets[i] = Law::combine(buckets[i], buckets[half + i]);
      }
      all = all & passes(sum);
    }
    return all;
  }
};

}  // namespace pairex::detail::inline groups::inline PAIREX_ISA
PAIREX_ISA_END
