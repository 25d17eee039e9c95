// A policy as a tree of threshold gates.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace pairex::detail::inline api {

/// An attribute, or a gate that needs `threshold` of at least two children.
struct Gate {
  std::vector<std::size_t> children{};
  std::size_t threshold = 0;
  /// The row of an attribute, or the first of a gate's `threshold` - 1 columns.
  std::size_t place = 0;

  [[nodiscard]] bool is_attribute() const { return children.empty(); }
  /// Such a gate shares by a sum. The others share by a polynomial, which for `or` is a constant.
  [[nodiscard]] bool is_and() const { return threshold == children.size(); }
};

/// Names from a braced list, or from any range of strings.
struct AttributeSet : std::set<std::string, std::less<>> {
  // NOLINTBEGIN(google-explicit-constructor)
  AttributeSet(std::initializer_list<std::string_view> names = {})
      : set(names.begin(), names.end()) {}
  template <class Range>
    requires requires(const Range& names) { std::string_view(*std::begin(names)); }
  AttributeSet(const Range& names) {
    for (const auto& name : names) emplace(std::string_view(name));
  }
  // NOLINTEND(google-explicit-constructor)
};

struct GateTree {
  static constexpr std::size_t most_attributes = 10'000;
  static constexpr std::size_t most_entries = std::size_t{1} << 22;

  std::string text;
  std::vector<Gate> gates{};  // each comes after its children, so the root is the last
  std::vector<std::string> attributes{};
  std::size_t columns = 1;

  /// Throws an `Error` that gives the column.
  [[nodiscard]] static GateTree parse(std::string_view text);

  /// For each gate, the positions among its children of those that satisfy it with the fewest rows.
  /// Nothing if the attributes do not satisfy the root.
  [[nodiscard]] std::optional<std::vector<std::vector<std::size_t>>> choose(
      const AttributeSet& held) const;

  /// Throws `Error` if the matrix has more than `most_entries`.
  void require_small_matrix() const;
  /// The same for the entries that its thresholds add.
  void require_small_thresholds() const;
  /// Throws `Error` unless that is the number of columns.
  void require_columns(std::size_t given) const;
};

}  // namespace pairex::detail::inline api
