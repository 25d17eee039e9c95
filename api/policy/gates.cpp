#include "api/policy/gates.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "groups/fault.hpp"

namespace pairex::detail::inline api {

std::optional<std::vector<std::vector<std::size_t>>> GateTree::choose(
    const AttributeSet& held) const {
  constexpr std::size_t unmet = most_attributes + 1;
  std::vector<std::size_t> rows(gates.size());  // the fewest that satisfy each gate
  std::vector<std::vector<std::size_t>> chosen(gates.size());
  for (std::size_t i = 0; i < gates.size(); ++i) {
    const Gate& gate = gates[i];
    if (gate.is_attribute()) {
      rows[i] = held.contains(attributes[gate.place]) ? 1 : unmet;
      continue;
    }
    const auto rows_of = [&](std::size_t position) { return rows[gate.children[position]]; };
    chosen[i].resize(gate.children.size());
    std::iota(chosen[i].begin(), chosen[i].end(), 0);
    std::ranges::sort(chosen[i], {}, [&](std::size_t j) { return std::pair(rows_of(j), j); });
    chosen[i].resize(gate.threshold);
    for (const std::size_t position : chosen[i])
      rows[i] = std::min(unmet, rows[i] + rows_of(position));
  }
  if (rows.back() == unmet) return {};
  return chosen;
}

void GateTree::require_small_matrix() const {
  if (attributes.size() * columns <= most_entries) return;
  throw Error("the policy's matrix has " + std::to_string(attributes.size() * columns) +
              " entries, and the limit is " + std::to_string(most_entries) +
              ": use share, apply and solve, which do not build it");
}

void GateTree::require_small_thresholds() const {
  std::size_t powers = 0;
  for (const Gate& gate : gates) {
    if (!gate.is_and()) powers += (gate.threshold - 1) * gate.children.size();
  }
  if (powers <= most_entries) return;
  throw Error("on elements, the policy's thresholds take " + std::to_string(powers) +
              " powers, and the limit is " + std::to_string(most_entries));
}

void GateTree::require_columns(std::size_t given) const {
  require_same_length(columns, "columns in the policy", given, "values");
}

}  // namespace pairex::detail::inline api
