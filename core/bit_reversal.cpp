#include "core/bit_reversal.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

#include "core/error.hpp"

namespace pairex::detail::inline core {
namespace {

std::size_t reversed(std::size_t index, int bits) {
  std::size_t result = 0;
  for (; bits > 0; --bits, index /= 2) result = 2 * result + index % 2;
  return result;
}

}  // namespace

// An index is a few high bits, a middle, and as many low bits. All indexes with one middle lie in a
// few short runs, and so do their partners.
void for_each_reversed_pair(const void* items, std::size_t item_size, std::size_t count,
                            FunctionRef<void, std::size_t, std::size_t> visit) {
  if (!std::has_single_bit(count))
    throw Error("bit reversal needs a length that is a power of 2, not " + std::to_string(count));
  const int bits = std::countr_zero(count), edge = std::min(3, bits / 2), top = bits - edge;
  const std::size_t run = std::size_t{1} << edge;
  std::array<std::size_t, 8> mirrored{};
  for (std::size_t i = 0; i < run; ++i) mirrored[i] = reversed(i, edge);

  for (std::size_t middle = 0; middle < count >> edge; middle += run) {
    const std::size_t partner = reversed(middle, bits);
    if (middle > partner) continue;
    for (std::size_t high = 0; high < run; ++high) {
      for (std::size_t byte = 0; byte < run * item_size; byte += 64) {
        for (const std::size_t start : {high << top | middle, high << top | partner})
          __builtin_prefetch(static_cast<const std::byte*>(items) + start * item_size + byte);
      }
    }
    for (std::size_t high = 0; high < run; ++high) {
      for (std::size_t low = 0; low < run; ++low) {
        const std::size_t i = high << top | middle | low;
        const std::size_t j = mirrored[low] << top | partner | mirrored[high];
        if (middle < partner || i < j) visit(i, j);
      }
    }
  }
}

}  // namespace pairex::detail::inline core
