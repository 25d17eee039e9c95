// Finds the cheapest formula for a step.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "cost/formula.hpp"

namespace pairex::detail {

struct PricedFormula {
  Formula formula;
  double price;
};

struct Cheapest {
  PricedFormula first;
  std::optional<PricedFormula> second;
};

/// Tries every way if there are at most 256. Otherwise it changes one decision at a time for as
/// long as that helps, from three starts. The step must have a term.
[[nodiscard]] Cheapest cheapest(const Step& step, const Prices& prices);

class Search;

/// Gives what `cheapest` does. It remembers the work of each way that it has tried, so a step that
/// comes again, under any names and with any prices, is only priced.
class Searches {
 public:
  [[nodiscard]] Cheapest cheapest(Step step, const Prices& prices);

 private:
  std::map<Step, std::shared_ptr<Search>> known_;
};

/// Every formula that `cheapest` could give. For short steps.
[[nodiscard]] std::vector<Formula> all_formulas(const Step& step);

}  // namespace pairex::detail
