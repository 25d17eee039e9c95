#include "tools/generator/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "tools/reference/roots.hpp"

namespace pairex::generator {
namespace {

using reference::bit_length;
using reference::Element;
using reference::hex_digits;
using Items = std::vector<std::string>;

unsigned words_for(unsigned bits) { return std::max(1U, (bits + word_bits - 1) / word_bits); }

/// Indents every line but the first.
std::string indented(std::string_view lines) {
  std::string text;
  for (const char letter : lines) {
    text += letter;
    if (letter == '\n') text += "  ";
  }
  return text;
}

/// In braces, one item to a line.
std::string braced(const Items& items) {
  return indented(fmt::format("{{\n{},", fmt::join(items, ",\n"))) + "\n}";
}

/// Of a std::array.
std::string array(const Items& items) {
  return "{" + (items.size() == 1 ? "{" + items[0] + "}" : braced(items)) + "}";
}

std::string natural(const Integer& n, std::size_t words) {
  if (n < 0 || words_of(n) > words) throw std::logic_error("a constant does not fit its words");
  return fmt::format("hex<{}>(\"{}\")", words, hex_digits(n));
}

std::string naturals(const Vector& numbers, std::size_t words) {
  Items items;
  for (const Integer& n : numbers) items.push_back(natural(n, words));
  return array(items);
}

std::string signed_words(const Integer& n, std::size_t words) {
  return fmt::format("{{{}, {}}}", n < 0, natural(abs(n), words));
}

}  // namespace

unsigned words_of(const Integer& n) { return words_for(bit_length(n)); }

Value unsigned_value(const Integer& n) {
  return {fmt::format("Words<{}>", words_of(n)), natural(n, words_of(n))};
}

Value signed_value(const Integer& n) {
  return {fmt::format("SignedWords<{}>", words_of(n)), signed_words(n, words_of(n))};
}

Value int_value(int n) { return {"int", fmt::to_string(n)}; }

Value ints_value(const std::vector<int>& list) {
  return {fmt::format("std::array<int, {}>", list.size()),
          fmt::format("{{{}}}", fmt::join(list, ", "))};
}

Value coefficients_value(const Vector& residues, const Integer& p) {
  return {fmt::format("Coefficients<{}, {}>", words_of(p), residues.size()),
          naturals(residues, words_of(p))};
}

Value element_value(const Element& a) {
  return coefficients_value(a.coefficients(), a.field().characteristic());
}

Value elements_value(const std::vector<Element>& list) {
  Items items;
  for (const Element& a : list) items.push_back(element_value(a).initialiser);
  return {fmt::format("std::array<{}, {}>", element_value(list.at(0)).type, list.size()),
          array(items)};
}

Value parts_value(const Element& a) {
  return elements_value({a.part(0), a.part(1), a.part(2), a.part(3), a.part(4), a.part(5)});
}

Value roots_value(const reference::Field& fp) {
  const auto [two_adicity, odd_part, unity] = reference::two_sylow(fp);
  const unsigned words = words_of(fp.characteristic());
  return {fmt::format("RootConstants<{}>", words),
          braced({fmt::format(".two_adicity = {}", two_adicity),
                  ".exponent = " + natural((odd_part - 1) / 2, words),
                  ".unity = " + natural(unity.coefficients()[0], words)})};
}

Value lattice_value(const Lattice& lattice, unsigned scalar_words) {
  const unsigned words = words_for(lattice.bits + 1);
  Items rows;
  for (Vector row : lattice.basis) {
    for (Integer& entry : row) entry = reference::mod(entry, Integer(1) << (word_bits * words));
    rows.push_back(naturals(row, words));
  }
  return {fmt::format("Lattice<{}, {}, {}>", rows.size(), lattice.bits, scalar_words),
          braced({".basis = " + array(rows),
                  ".reciprocals = " + naturals(lattice.reciprocals, scalar_words + 1)})};
}

Value relation_value(const Vector& relation) {
  const unsigned words = words_of(std::ranges::max(relation, {}, bit_length));
  Items entries;
  for (const Integer& entry : relation) entries.push_back(signed_words(entry, words));
  return {fmt::format("Relation<{}, {}>", relation.size(), words), array(entries)};
}

void Members::add(std::string_view name, const Value& value) {
  text_ += fmt::format("  static constexpr {} {} = {};\n", value.type, name,
                       indented(value.initialiser));
}

void Members::nest(std::string_view name, const Members& inner) {
  text_ += fmt::format("  struct {} {{{}}};\n", name, indented('\n' + inner.text_));
}

}  // namespace pairex::generator
