#include <fmt/format.h>

#include "bench/survey.hpp"
#include "bench/tune/tune.hpp"
#include "planner/prices/built_in.hpp"
#include "runtime/calls.hpp"

namespace pairex::bench {

void tune_prices(std::span<const Backend> measured) {
  const Schedule schedule{.rounds = 5, .turn = Survey::turn, .budget = Nanoseconds::max()};
  detail::PriceBook book = detail::prices_on_zen5();
  for (const Backend backend : measured) {
    use_backend(backend);
    for (const AnyCurve curve : detail::all_curves()) {
      fmt::print(stderr, "pricing {} on {}\n", curve.name(), name(backend));
      const Survey survey(curve);
      detail::Prices page =
          survey.prices(time_in_turn(survey.workloads(), schedule, [](double) {}));
      page.scale(1 / detail::entry_of(detail::this_core()).factor(backend));
      book.put(std::move(page));
    }
  }
  fmt::print("{}", Profile(book).to_text());
}

}  // namespace pairex::bench
