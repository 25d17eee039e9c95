// An expression whose type has been checked. An element is held as a sum of monomials.
#pragma once

#include <string>
#include <vector>

#include "planner/notation/protocol_builder.hpp"

namespace pairex::detail::inline planner {

struct TypedExpression {
  ValueType type;
  /// The first token and the source text of the expression.
  Token start;
  std::string text;
  Indexes indexes = 0;
  /// The length of a list that is used whole and has not been summed, or of a byte string.
  /// Otherwise 1.
  Quantity length = 1;
  // For a scalar.
  bool is_public = false;
  ScalarKind kind = ScalarKind::any;
  /// For an element, the monomials whose sum (in GT, product) it is.
  std::vector<Monomial> monomials{};

  [[nodiscard]] bool is_element() const {
    return type == ValueType::point || type == ValueType::gt;
  }
  [[nodiscard]] bool is_list() const { return (indexes & whole_list) != 0; }

  /// Such as "'P' is a point", for a message.
  [[nodiscard]] std::string description() const;
  /// Takes on the indexes of another operand of `sign`. Throws `Error` if their lengths differ.
  void join(const Token& sign, const TypedExpression& other);
};

[[noreturn]] void refuse_mix(const Token& sign, const TypedExpression& a, const TypedExpression& b);

/// Cuts a text to `longest` characters and an ellipsis, since a formula may repeat it in every
/// term.
[[nodiscard]] std::string abridged(const std::string& text, std::size_t longest = 96);

/// Gives a factor its text, abridged, and adds what was cut to its fingerprint.
void set_text(Varying& factor, const std::string& text);

/// The expression that a name with these subscripts stands for. The dimensions that the subscripts
/// leave over form a list that is used whole.
[[nodiscard]] TypedExpression selected(ProtocolBuilder& builder, const Token& name,
                                       const std::vector<Subscript>& subscripts,
                                       const std::string& text);

}  // namespace pairex::detail::inline planner
