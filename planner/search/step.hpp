// One element that a protocol computes: a sum of multiples of points, or a product of powers of
// pairings and of values in GT. A step holds only public facts about its inputs.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "core/group.hpp"

namespace pairex::detail::inline planner {

/// The cost of a precomputation is divided by the number of uses that it will serve. One that
/// already exists is given infinitely many uses, which makes it free.
inline constexpr double endless = std::numeric_limits<double>::infinity();

/// An element, or a list of them.
struct Operand {
  std::string_view name;
  Group group = Group::g1;
  bool is_public = false;
  std::size_t count = 1;
  double table_uses = 1;
  double prepared_uses = 1;
  /// How many different values it takes over the copies of its step.
  std::size_t variants = 1;

  friend auto operator<=>(const Operand&, const Operand&) = default;
};

/// A scalar, or a list of them.
struct Exponent {
  std::string_view name;
  bool is_public = false;
  std::size_t count = 1;
  /// Whether it is a constant that fits an `int`.
  bool is_short = false;

  friend auto operator<=>(const Exponent&, const Exponent&) = default;
};

/// base^exponent, or e(base, partner)^exponent. All lists in a term have the same length, and the
/// term contributes one factor for each index.
struct Term {
  std::size_t base = 0;
  std::optional<std::size_t> partner{};
  std::optional<std::size_t> exponent{};
  /// Only a term without an exponent can be inverted.
  bool is_inverted = false;
  /// How many uses would share a cached value of the pairing, and a fixed-base table of that value.
  double value_uses = 1;
  double table_uses = 1;

  friend auto operator<=>(const Term&, const Term&) = default;
};

struct Step {
  Group group = Group::g1;
  std::vector<Operand> operands{};
  std::vector<Exponent> exponents{};
  std::vector<Term> terms{};
  /// How many such elements are computed side by side. Their powers and pairings form batches.
  std::size_t copies = 1;

  /// The index of the term's operand that is in the group `side`, which is G1 or G2.
  [[nodiscard]] std::size_t side_of(const Term& term, Group side) const {
    return operands[term.base].group == side ? term.base : term.partner.value_or(term.base);
  }

  friend auto operator<=>(const Step&, const Step&) = default;
};

template <class T>
concept StepInput = std::same_as<T, Operand> || std::same_as<T, Exponent>;

/// The index in `list` of the operand or exponent with that name, which is added if it is new.
template <StepInput Named>
std::size_t index_by_name(std::vector<Named>& list, const Named& item) {
  const auto at = std::ranges::find(list, item.name, &Named::name) - list.begin();
  if (at == std::ssize(list)) list.push_back(item);
  return static_cast<std::size_t>(at);
}

}  // namespace pairex::detail::inline planner
