// What a plan tells its reader: the library calls to make, and the totals that a paper would give.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "planner/notation/quantity.hpp"
#include "planner/search/formula.hpp"

namespace pairex::detail::inline planner {

struct PlannedCall {
  Work work;
  /// How often one run makes the call. For work that many runs share, this is one run's share.
  double times = 1;
  bool is_precomputation = false;

  /// The time that it adds to one run, in nanoseconds.
  [[nodiscard]] double time(const Prices& prices) const { return times * prices.of(work); }
  /// Names the call as the library does, as in "3 x multi_exp of 10 in G1".
  [[nodiscard]] std::string text() const;
};

/// Adds the call to the list, as an item of its own only if the list has no such call yet.
void add_call(std::vector<PlannedCall>& calls, const PlannedCall& call);

/// What papers count. The last five are what an algorithm sends.
enum class Unit {
  pairing,
  g1_power,
  g2_power,
  gt_power,
  g1_hash,
  g2_hash,
  transform,
  g1_element,
  g2_element,
  gt_element,
  scalar,
  byte,
};

/// The unit for `group` among three or two that follow `in_g1`.
[[nodiscard]] constexpr Unit unit_for(Unit in_g1, Group group) {
  return static_cast<Unit>(static_cast<int>(in_g1) + static_cast<int>(group));
}

using Amount = std::pair<Unit, Quantity>;

/// The pairings and exponentiations in one evaluation of a formula, given the length of each
/// operand and exponent. A term of a product or of a multi-exponentiation counts as one, and what
/// is precomputed does not count.
[[nodiscard]] std::vector<Amount> operations_in(const Formula& formula,
                                                std::span<const Quantity> operands,
                                                std::span<const Quantity> exponents);

class Totals {
 public:
  void add(const Amount& amount) {
    of_.at(static_cast<std::size_t>(amount.first)) += amount.second;
  }

  /// Such as "6 pairings + 3n G1 exponentiations + n hashes to G1".
  [[nodiscard]] std::string operations(std::span<const std::string> size_names) const;
  /// Such as "3n G1 + 1 GT".
  [[nodiscard]] std::string sent(std::span<const std::string> size_names) const;

 private:
  [[nodiscard]] std::string text(Unit first, Unit last, std::span<const std::string> names) const;

  std::array<Quantity, static_cast<std::size_t>(Unit::byte) + 1> of_{};
};

}  // namespace pairex::detail::inline planner
