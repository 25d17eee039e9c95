// Numbers and field elements as C++ declarations.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/generator/lattice.hpp"
#include "tools/reference/field.hpp"

namespace pairex::generator {

inline constexpr unsigned word_bits = 64;

unsigned words_of(const Integer& n);

struct Value {
  std::string type, initialiser;
};

Value unsigned_value(const Integer& n);
Value signed_value(const Integer& n);
Value int_value(int n);
Value ints_value(const std::vector<int>& list);
Value coefficients_value(const Vector& residues, const Integer& p);
Value element_value(const reference::Element& a);
Value elements_value(const std::vector<reference::Element>& list);
/// An element of Fp^k, as its coefficients of w^0 .. w^5.
Value parts_value(const reference::Element& a);
Value roots_value(const reference::Field& fp);
Value lattice_value(const Lattice& lattice, unsigned scalar_words);
Value relation_value(const Vector& relation);

/// The body of a struct.
class Members {
 public:
  void add(std::string_view name, const Value& value);
  void nest(std::string_view name, const Members& inner);
  void end_paragraph() { text_ += '\n'; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

}  // namespace pairex::generator
