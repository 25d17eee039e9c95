// One way to compute a step, as a tree of public calls.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/function_ref.hpp"
#include "core/tally.hpp"
#include "planner/prices/prices.hpp"
#include "planner/search/step.hpp"

namespace pairex::detail::inline planner {

/// Each node evaluates to a list of `count` elements. Where lists are combined index by index, a
/// list of length 1 is repeated at every index. In GT, a "sum" below is a product.
struct Formula {
  enum class Kind {
    operand,            // operand number `index` of the step
    prepared,           // the same for a point of G2, as a `PreparedG2`
    kept,               // the pairing of the two parts, cached for term `index`
    inverse,            // the inverse of the part
    power,              // the part raised to exponent number `index`
    table_power,        // the same from a fixed-base table of an operand or a kept pairing
    multi_exp,          // the sum of the parts, which are powers, as one multi-exponentiation
    multi_exp_vartime,  // the same in variable time, for public values only
    total,              // the sum of all the elements of all the parts
    each,               // the sum of the parts, index by index
    product,            // e(part 0, part 1) * e(part 2, part 3) * ...
    pair_each,          // the pairing of the two parts, index by index
  };

  Kind kind;
  Group group;
  std::size_t count = 1;
  std::size_t index = 0;
  std::vector<Formula> parts{};

  friend bool operator==(const Formula&, const Formula&) = default;
};

/// A formula that does not own its parts. A search prices thousands of formulas, and views let it
/// allocate their nodes from an arena.
struct FormulaView {
  Formula::Kind kind;
  Group group;
  std::size_t count = 1;
  std::size_t index = 0;
  std::span<const FormulaView> parts{};
};

template <class F>
concept FormulaTree = std::same_as<F, Formula> || std::same_as<F, FormulaView>;

template <FormulaTree F>
struct BasicCharge {
  Work work;
  std::size_t times = 1;
  /// For a precomputation, the value that it is made for.
  const F* subject = nullptr;
  /// The number of uses that share the cost of a precomputation, or of items that share a call.
  double uses = 1;
};
using Charge = BasicCharge<Formula>;

void for_each_charge(const Step& step, const Formula& formula, FunctionRef<void, Charge> visit);

/// The time of one evaluation in nanoseconds, including its share of each precomputation.
[[nodiscard]] double price(const Step& step, const Formula& formula, const Prices& prices);
[[nodiscard]] double price(const Step& step, const FormulaView& formula, const Prices& prices);

/// Prints the formula in the planner's notation, extended by `table`, `prepared`, `kept`,
/// `multi_exp` and `multi_exp_vartime`.
[[nodiscard]] std::string describe(const Step& step, const Formula& formula);

}  // namespace pairex::detail::inline planner
