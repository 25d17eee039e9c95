// The integers of a description: its sizes, the indexes of its loops and sums, and subscripts.
// Nothing is unrolled. An index is only a range, so a long list takes no longer than a short one.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "planner/notation/quantity.hpp"
#include "planner/notation/tokens.hpp"

namespace pairex::detail::inline planner {

/// Values that replace those of a description's `size` lines.
using Sizes = std::map<std::string, std::uint64_t, std::less<>>;

/// The indexes that a value depends on. Bit k is the index at depth k, counted from 1.
using Indexes = unsigned;
/// The position within a list that is used whole, as in `sum(m*H)`.
inline constexpr Indexes whole_list = 1;
/// Marks a value that depends on items which its own statement defines, as `X[i - 1]` does in a
/// recurrence. It spreads through an expression as an index does, but has no range.
inline constexpr Indexes earlier_items = 1U << 16;

inline constexpr double most_items = 1e9;

/// An integer expression, with the range of its values.
struct Subscript {
  Token start;
  Quantity lowest, highest;
  Indexes indexes = 0;
  /// Set if it passes through a map such as `rho(i)`. Its range is then unknown.
  bool is_mapped = false;
};

class IndexScope {
 public:
  explicit IndexScope(const Sizes& given) : given_(&given) {}

  /// Reads `NAME = ...` after the word `size`.
  void define_size(Tokens& tokens);
  /// The names of the sizes, for `Quantity::text`. Throws `Error` if a given size is not among
  /// them.
  [[nodiscard]] std::vector<std::string> size_names() const;
  [[nodiscard]] double size(std::string_view name) const { return sizes_.at(name).value(); }
  [[nodiscard]] bool is_size(const Token& name) const { return sizes_.contains(name.text); }

  [[nodiscard]] Subscript subscript(Tokens& tokens) const;
  /// Reads any number of subscripts, written `[i][j]` or `[i, j]`.
  [[nodiscard]] std::vector<Subscript> subscripts(Tokens& tokens) const;
  /// Reads a size or a number of runs, which is at least 1.
  [[nodiscard]] Quantity count(Tokens& tokens) const;
  /// The subscript as the length of a list. Only one that follows from a size may be 0.
  [[nodiscard]] static Quantity length(const Subscript& subscript);

  /// Reads `i in 1..n`, and returns the new index.
  Indexes open(Tokens& tokens);
  void close() { ranges_.pop_back(); }
  [[nodiscard]] std::size_t depth() const { return ranges_.size(); }
  [[nodiscard]] Indexes all() const { return (2U << ranges_.size()) - 2; }
  /// The index of that name, or none.
  [[nodiscard]] Indexes find(std::string_view name) const;
  /// A number for the innermost open range, which no other range has. It is 0 outside them all.
  [[nodiscard]] std::size_t innermost() const;
  [[nodiscard]] std::size_t outermost() const { return ranges_.empty() ? 0 : ranges_[0].number; }
  [[nodiscard]] bool is_open(std::size_t range) const;
  /// A fingerprint of the names and the ends of these indexes. It is 0 for none.
  [[nodiscard]] std::size_t fingerprint(Indexes indexes) const;

  /// How many values these indexes take together. `length` is that of the whole list.
  [[nodiscard]] Quantity items(Indexes indexes, const Quantity& length = 1) const;

 private:
  struct Range {
    std::string_view name;
    Quantity first, last, items;
    std::size_t number;
  };

  [[nodiscard]] Subscript sum(Tokens& tokens, std::size_t nesting) const;
  [[nodiscard]] Subscript product(Tokens& tokens, std::size_t nesting) const;
  [[nodiscard]] Subscript power(Tokens& tokens, std::size_t nesting) const;
  [[nodiscard]] Subscript atom(Tokens& tokens, std::size_t nesting) const;

  const Sizes* given_;
  std::map<std::string_view, Quantity> sizes_;
  std::vector<std::string> size_names_;
  std::vector<Range> ranges_;
  std::size_t ranges_opened_ = 0;
};

/// Returns `items`, or throws `Error` if they are more than `most_items`.
Quantity within_limit(const Token& at, Quantity items);

}  // namespace pairex::detail::inline planner
