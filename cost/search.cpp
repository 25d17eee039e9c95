#include "cost/search.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>

#include "cost/ways.hpp"

namespace pairex::detail {

namespace {

void for_each_point(const Ways& ways, FunctionRef<void, const Point*> visit) {
  Point point(ways.arities().size(), 0);
  for (std::size_t digit = 0; digit < point.size();) {
    visit(&point);
    for (digit = 0; digit < point.size() && ++point[digit] == ways.arities()[digit]; ++digit)
      point[digit] = 0;
  }
}

void descend(const Ways& ways, Point point, FunctionRef<double, const Point*> price_at) {
  double least = price_at(&point);
  for (bool has_moved = true; has_moved;) {
    has_moved = false;
    // The groups go first, as they set what a power without a table costs.
    for (std::size_t digit = point.size(); digit-- > 0;) {
      for (Point next = point; (next[digit] = static_cast<char16_t>(
                                    (next[digit] + 1U) % ways.arities()[digit])) != point[digit];) {
        const double price = price_at(&next);
        if (price >= least) continue;
        least = price;
        point = next;
        has_moved = true;
      }
    }
  }
}

}  // namespace

class Search {
 public:
  explicit Search(const Step& step) : step_(&step), ways_(step) {}

  Cheapest cheapest(const Prices& prices) {
    constexpr double most_tried = 256;
    std::vector<double> price_of_work;
    std::vector<std::pair<double, const Point*>> tried;
    const auto price_at = [&](const Point* point) {
      const auto& [stored, shares] = bill(*point);
      while (price_of_work.size() < works_.size())
        price_of_work.push_back(prices.of(works_[price_of_work.size()]));
      double total = 0;
      for (const auto& [work, share] : shares) total += price_of_work[work] * share;
      tried.emplace_back(total, &stored);
      return total;
    };

    double count = 1;
    for (const std::size_t arity : ways_.arities()) count *= static_cast<double>(arity);
    if (count <= most_tried) {
      for_each_point(ways_, [&](const Point* point) { price_at(point); });
    } else {
      for (const Point& start : ways_.starts()) descend(ways_, start, price_at);
    }

    const auto take_least = [&] {
      const auto least =
          std::ranges::min_element(tried, {}, &std::pair<double, const Point*>::first);
      const auto [price, point] = *least;
      std::erase_if(tried, [taken = point](const auto& each) { return each.second == taken; });
      return PricedFormula{ways_.at(*point), price};
    };
    Cheapest best{take_least(), {}};
    while (!best.second && !tried.empty()) {
      PricedFormula next = take_least();
      if (next.formula != best.first.formula) best.second = std::move(next);
    }
    return best;
  }

 private:
  /// For each way, how much it takes of which of `works_`.
  using Bills = std::unordered_map<Point, std::vector<std::pair<std::size_t, double>>>;

  const Bills::value_type& bill(const Point& point) {
    const auto [found, is_new] = bills_.try_emplace(point);
    if (!is_new) return *found;
    auto& shares = found->second;
    for_each_charge(*step_, ways_.at(point), [&](const Charge& charge) {
      const auto work = std::ranges::find(works_, charge.work) - works_.begin();
      if (work == std::ssize(works_)) works_.push_back(charge.work);
      shares.emplace_back(work, static_cast<double>(charge.times) / charge.uses);
    });
    return *found;
  }

  const Step* step_;
  Ways ways_;
  std::vector<Work> works_;
  Bills bills_;
};

Cheapest cheapest(const Step& step, const Prices& prices) { return Search(step).cheapest(prices); }

Cheapest Searches::cheapest(Step step, const Prices& prices) {
  constexpr std::size_t most_known = 2048;  // some 100 MB
  for (Operand& operand : step.operands) operand.name = {};
  for (Exponent& exponent : step.exponents) exponent.name = {};
  if (known_.size() == most_known) known_.clear();
  const auto [found, is_new] = known_.try_emplace(std::move(step));
  if (is_new) found->second = std::make_shared<Search>(found->first);
  return found->second->cheapest(prices);
}

std::vector<Formula> all_formulas(const Step& step) {
  const Ways ways(step);
  std::vector<Formula> found;
  for_each_point(ways, [&](const Point* point) {
    Formula formula = ways.at(*point);
    if (std::ranges::count(found, formula) == 0) found.push_back(std::move(formula));
  });
  return found;
}

}  // namespace pairex::detail
