// The operators of the notation. They expand elements into monomials by the group laws and
// bilinearity, and count the operations on scalars.
#pragma once

#include "planner/notation/typed_expression.hpp"

namespace pairex::detail::inline planner {

/// Each operator throws `Error`, at the position of `sign`, if its operands have the wrong types or
/// lengths. The caller sets the source text of the result.
///
/// Work is counted once for each value of the indexes that it depends on. So a part of an
/// expression that lacks an index becomes a value of its own, which is computed outside that loop.
class Algebra {
 public:
  explicit Algebra(ProtocolBuilder& builder) : builder_(&builder) {}

  [[nodiscard]] TypedExpression plus(const Token& sign, TypedExpression a, TypedExpression b) const;
  [[nodiscard]] TypedExpression times(const Token& sign, TypedExpression a,
                                      TypedExpression b) const;
  [[nodiscard]] TypedExpression power(const Token& sign, TypedExpression base,
                                      const TypedExpression& exponent) const;
  [[nodiscard]] TypedExpression pairing(const Token& sign, TypedExpression a,
                                        TypedExpression b) const;
  /// The negative of a scalar, or the inverse of an element in its group.
  [[nodiscard]] static TypedExpression opposite(TypedExpression a);
  [[nodiscard]] TypedExpression reciprocal(TypedExpression a) const;
  /// The sum or product over one index, which may be `whole_list`.
  [[nodiscard]] TypedExpression total(TypedExpression a, Indexes index, bool is_product) const;

  /// Adds the tasks that compute the element, and returns the index of its new definition.
  std::size_t compute(TypedExpression element) const;  // NOLINT(modernize-use-nodiscard)
  /// Returns the element as a single value. Unless it is one already, this computes it.
  [[nodiscard]] TypedExpression materialized(TypedExpression element) const;
  /// Returns `like`, but held by the definition `number`, which was made for just those indexes.
  [[nodiscard]] TypedExpression held_by(std::size_t number, TypedExpression like) const;

 private:
  [[nodiscard]] Quantity items(const TypedExpression& a) const;
  [[nodiscard]] TypedExpression of_scalars(const Token& sign, TypedExpression a,
                                           const TypedExpression& b,
                                           double ScalarArithmetic::* operations,
                                           double each = 1) const;
  [[nodiscard]] static TypedExpression combine(const Token& sign, TypedExpression a,
                                               TypedExpression b);
  void raise(Monomial& monomial, ScalarText by, const Quantity& length) const;
  void hoist_before(TypedExpression& a, const TypedExpression& other) const;
  [[nodiscard]] Selection computed(const TypedExpression& whole, ValueType type,
                                   std::vector<Monomial> monomials) const;
  [[nodiscard]] Monomial as_one_pairing(const TypedExpression& whole,
                                        std::vector<Monomial> pairings) const;
  [[nodiscard]] std::vector<Monomial> hoisted(const TypedExpression& whole,
                                              std::vector<Monomial> invariant,
                                              const std::vector<Monomial>& varying) const;
  void sum_over(Monomial& monomial, const TypedExpression& whole, Indexes index) const;

  ProtocolBuilder* builder_;
};

}  // namespace pairex::detail::inline planner
