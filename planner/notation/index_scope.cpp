#include "planner/notation/index_scope.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/error.hpp"

namespace pairex::detail::inline planner {
namespace {

constexpr std::size_t most_ranges = 8, most_subscripts = 8, most_sizes = 4096;

[[noreturn]] void refuse_count(const Token& at) {
  at.refuse("a size or a count goes from 1 to " + number_text(most_items));
}

Quantity fixed(const Subscript& number) {
  if (number.indexes != 0)
    number.start.refuse("a size, a length or the end of a range cannot depend on an index");
  if (number.is_mapped) {
    number.start.refuse(
        "a size, a length or the end of a range takes no function and no list, only numbers and "
        "sizes with +, -, * and ^");
  }
  return number.lowest;
}

/// The result of an operation on `a` and `b`. The bound keeps every integer exact in a double.
Subscript spanning(const Subscript& a, const Subscript& b, Quantity lowest, Quantity highest) {
  if (std::max(-lowest.value(), highest.value()) > 1e15) refuse_count(a.start);
  return {a.start, std::move(lowest), std::move(highest), a.indexes | b.indexes,
          a.is_mapped || b.is_mapped};
}

Subscript multiplied(const Subscript& a, const Subscript& b) {
  const std::array corners{a.lowest * b.lowest, a.lowest * b.highest, a.highest * b.lowest,
                           a.highest * b.highest};
  const auto [lowest, highest] = std::ranges::minmax_element(corners, {}, &Quantity::value);
  return spanning(a, b, *lowest, *highest);
}

}  // namespace

Quantity within_limit(const Token& at, Quantity items) {
  if (items.value() > most_items)
    at.refuse("a list or a statement has at most " + number_text(most_items) + " items");
  return items;
}

void IndexScope::define_size(Tokens& tokens) {
  const Token name = tokens.name();
  tokens.expect("=");
  Quantity size = count(tokens);
  const auto given = given_->find(name.text);
  if (given != given_->end()) size = static_cast<double>(given->second);
  if (size.value() < 1 || size.value() > most_items) refuse_count(name);
  size = Quantity::symbol(size_names_.size(), size.value());
  if (sizes_.size() == most_sizes) name.refuse("a protocol has at most 4096 sizes");
  if (!sizes_.emplace(name.text, size).second)
    name.refuse(quoted(name.text) + " is already defined");
  size_names_.emplace_back(name.text);
}

std::vector<std::string> IndexScope::size_names() const {
  for (const auto& [name, value] : *given_) {
    if (!sizes_.contains(name)) throw Error("the protocol has no size " + detail::quoted(name));
  }
  return size_names_;
}

Subscript IndexScope::subscript(Tokens& tokens) const { return sum(tokens, 0); }

Subscript IndexScope::sum(Tokens& tokens, std::size_t nesting) const {
  if (nesting > deepest_nesting) tokens.peek().refuse("an expression nests at most 32 deep");
  Subscript a = product(tokens, nesting);
  while (tokens.peek().text == "+" || tokens.peek().text == "-") {
    const bool adds = tokens.take().text == "+";
    const Subscript b = product(tokens, nesting);
    a = adds ? spanning(a, b, a.lowest + b.lowest, a.highest + b.highest)
             : spanning(a, b, a.lowest - b.highest, a.highest - b.lowest);
  }
  return a;
}

Subscript IndexScope::product(Tokens& tokens, std::size_t nesting) const {
  Subscript a = power(tokens, nesting);
  while (tokens.accept("*")) a = multiplied(a, power(tokens, nesting));
  return a;
}

Subscript IndexScope::power(Tokens& tokens, std::size_t nesting) const {
  Subscript base = atom(tokens, nesting);
  if (!tokens.accept("^")) return base;
  const Subscript exponent = atom(tokens, nesting);
  const double times = fixed(exponent).value();
  if (times < 0 || times > 64) exponent.start.refuse("a power of a size goes from 0 to 64");
  Subscript result{base.start, 1, 1};
  for (std::size_t i = 0; i < static_cast<std::size_t>(times); ++i)
    result = multiplied(result, base);
  return result;
}

Subscript IndexScope::atom(Tokens& tokens, std::size_t nesting) const {
  const Token start = tokens.take();
  if (start.is_number()) {
    const auto number = static_cast<double>(read_count(start.text).value_or(UINT64_MAX));
    if (number > most_items) refuse_count(start);
    if (const Token& next = tokens.peek(); is_size(next) || find(next.text) != 0) {
      next.refuse("a product needs its sign: write " + std::string(start.text) + "*" +
                  std::string(next.text));
    }
    return {start, number, number};
  }
  if (start.text == "(") {
    Subscript inner = sum(tokens, nesting + 1);
    tokens.expect(")");
    return inner;
  }
  if (const auto range = std::ranges::find(ranges_, start.text, &Range::name);
      range != ranges_.end()) {
    return {start, range->first, range->last, find(start.text)};
  }
  if (const auto size = sizes_.find(start.text); size != sizes_.end())
    return {start, size->second, size->second};
  const std::string_view bracket = tokens.peek().text;
  if (!start.is_name() || (bracket != "(" && bracket != "["))
    start.refuse_for("a number, an index, or a name from a 'size' line");
  Subscript mapped{start, 1, 1, 0, true};
  tokens.take();
  do mapped.indexes |= sum(tokens, nesting + 1).indexes;
  while (tokens.accept(","));
  tokens.expect(bracket == "(" ? ")" : "]");
  return mapped;
}

std::vector<Subscript> IndexScope::subscripts(Tokens& tokens) const {
  std::vector<Subscript> all;
  while (tokens.accept("[")) {
    do {
      if (all.size() == most_subscripts) tokens.peek().refuse("a name has at most 8 subscripts");
      all.push_back(subscript(tokens));
    } while (tokens.accept(","));
    tokens.expect("]");
  }
  return all;
}

Quantity IndexScope::count(Tokens& tokens) const {
  const Subscript number = subscript(tokens);
  if (length(number).value() == 0) refuse_count(number.start);
  return number.lowest;
}

Quantity IndexScope::length(const Subscript& subscript) {
  Quantity length = fixed(subscript);
  if (length.value() < (length.is_constant() ? 1 : 0) || length.value() > most_items)
    refuse_count(subscript.start);
  return length;
}

Indexes IndexScope::open(Tokens& tokens) {
  const Token name = tokens.name();
  if (find(name.text) != 0 || is_size(name))
    name.refuse(quoted(name.text) + " is already an index or a size");
  if (ranges_.size() == most_ranges) name.refuse("loops and sums nest at most 8 deep");
  tokens.expect("in");
  const Quantity first = fixed(subscript(tokens));
  tokens.expect("..");
  const Quantity last = fixed(subscript(tokens));
  const Quantity items = last.value() < first.value() ? Quantity(0) : last - first + 1;
  ranges_.push_back({name.text, first, last, within_limit(name, items), ++ranges_opened_});
  return 1U << ranges_.size();
}

Indexes IndexScope::find(std::string_view name) const {
  const auto range = std::ranges::find(ranges_, name, &Range::name);
  return range == ranges_.end() ? 0 : 2U << (range - ranges_.begin());
}

std::size_t IndexScope::innermost() const { return ranges_.empty() ? 0 : ranges_.back().number; }

bool IndexScope::is_open(std::size_t range) const {
  return range == 0 || std::ranges::count(ranges_, range, &Range::number) > 0;
}

std::size_t IndexScope::fingerprint(Indexes indexes) const {
  std::size_t sum = 0;
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    if ((indexes & 2U << i) == 0) continue;
    const Range& range = ranges_[i];
    sum +=
        std::hash<std::string>()(std::string(range.name) + " " + number_text(range.first.value()) +
                                 " " + number_text(range.last.value()));
  }
  return sum;
}

Quantity IndexScope::items(Indexes indexes, const Quantity& length) const {
  Quantity items = (indexes & whole_list) != 0 ? length : 1;
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    // The statements of an empty loop never run, whichever indexes they use.
    if (ranges_[i].items.value() == 0) return 0;
    if ((indexes & 2U << i) != 0) items *= ranges_[i].items;
  }
  return items;
}

}  // namespace pairex::detail::inline planner
