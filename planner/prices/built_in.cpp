#include "planner/prices/built_in.hpp"

#include "backends/by_call.hpp"
#include "core/lazy.hpp"
#include "embedded/built_in.hpp"
#include "planner/prices/generated/arm_counts.hpp"

namespace pairex {
namespace {

using detail::Call;
using detail::Prices;

/// The four calls that were counted take the time of their instructions. `adx` runs the same
/// formulas, so every other call keeps the ratio to the nearest of them that it has there.
Prices estimated_on_arm(const detail::InstructionCounts& counts, const Prices& adx) {
  constexpr double instructions_per_nanosecond = 10;
  Prices page{adx.curve, Backend::arm, adx.pieces, true};
  for (auto& [key, pieces] : page.pieces) {
    const auto [call, group] = key;
    const double per_price =
        detail::is_on_pairs(call)
            ? counts.pairing / adx.of({Call::pair, Group::gt})
            : std::array{counts.g1, counts.g2, counts.gt}.at(static_cast<std::size_t>(group)) /
                  adx.of({Call::power, group});
    for (detail::Piece& piece : pieces) piece.scale(per_price / instructions_per_nanosecond);
  }
  return page;
}

}  // namespace

detail::PriceBook detail::planner::prices_on_zen5() {
  return Access::state(Profile::from_text(embedded::built_in));
}

detail::PriceBook detail::planner::built_in_prices(Core core, bool has_adx) {
  PriceBook book = prices_on_zen5();
  for (const InstructionCounts& counts : arm_counts) {
    if (const Prices* adx = book.find(counts.curve, Backend::adx))
      book.put(estimated_on_arm(counts, *adx));
  }
  for (Prices& page : book.pages) {
    if (!page.is_estimate) page.scale(entry_of(core).factor(page.backend));
  }
  if (!has_adx) return book;
  for (Prices& page : book.pages) {
    const Prices* words = book.find(page.curve, Backend::adx);
    if (page.backend != Backend::avx2 || words == nullptr) continue;
    for (auto& [key, pieces] : page.pieces) {
      const auto [call, group] = key;
      // A price for many lengths is replaced only if every length is left.
      const std::size_t size = is_fitted(call) || is_batch(call) ? LeftToAdx::all : 1;
      if (is_left_to_adx(core, page.curve, {call, group, size})) pieces = words->pieces.at(key);
    }
  }
  return book;
}

Profile Profile::built_in() {
  return detail::made_once([] {
    return Profile(detail::built_in_prices(detail::this_core(), is_available(Backend::adx)));
  });
}

}  // namespace pairex
