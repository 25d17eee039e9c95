// The library's curves and groups, each beside its reference.
#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "tests/support/numbers.hpp"
#include "tests/support/public_view.hpp"
#include "tests/support/reference_group.hpp"
#include "tests/support/scope.hpp"

namespace pairex::test {

class TestedGroup;

class TestedCurve {
 public:
  explicit TestedCurve(const CurveView& view) : view_(&view) {}

  [[nodiscard]] const CurveView& view() const { return *view_; }
  [[nodiscard]] const reference::Curve& reference() const { return reference_curve(view_->name); }

  /// Modulo r.
  [[nodiscard]] Value scalar(const Integer& n) const;
  [[nodiscard]] Values scalars(const Integers& list) const;
  [[nodiscard]] Integer read_scalar(const Value& scalar) const;

  [[nodiscard]] TestedGroup group(Group which) const;
  /// Visits every way to compute in each group.
  void for_each_group(const std::function<void(const TestedGroup&)>& visit) const;

  [[nodiscard]] Value pair(const Value& p, const Value& q) const;
  [[nodiscard]] Value pair_product(std::span<const Value> p, std::span<const Value> q) const;

 private:
  const CurveView* view_;
};

class TestedGroup {
 public:
  TestedGroup(TestedCurve curve, const GroupView& view) : curve_(curve), view_(&view) {}

  [[nodiscard]] const TestedCurve& curve() const { return curve_; }
  [[nodiscard]] const GroupView& view() const { return *view_; }
  [[nodiscard]] ReferenceGroup reference() const { return {curve_.reference(), view_->group}; }

  [[nodiscard]] Value make(const Integers& coefficients) const;
  [[nodiscard]] Integers read(const Value& element) const;
  [[nodiscard]] Value power(const Value& base, const Integer& exponent) const;

  /// The generator to each of these.
  [[nodiscard]] Values powers(const Integers& exponents) const;
  /// The encodings, end to end.
  [[nodiscard]] Bytes encode(const Values& elements) const;

  /// Checks that neither coefficients nor bytes make a value of this. Returns the reason for the
  /// bytes.
  std::string check_refused(const Integers& coefficients) const;

 private:
  TestedCurve curve_;
  const GroupView* view_;
};

/// Each of these names the case in the report of a failure.
void for_each_tested_curve(const std::function<void(const TestedCurve&)>& visit);
void for_each_tested_group(const std::function<void(const TestedGroup&)>& visit);
void on_each_backend(const std::function<void()>& visit);

/// G1, G2 and GT of every curve, without their other models.
void for_each_plain_group(const std::function<void(const TestedGroup&)>& visit);

/// Visits that curve if the program has it, and otherwise says that it does not.
void on_curve(const std::string& name, const std::function<void(const TestedCurve&)>& visit);

/// What `call` throws as an `Error`. Fails the test if it throws none or gives no reason.
std::string refusal(const std::function<void()>& call);

/// Checks that the call is refused, for a reason that has these words.
void check_refusal(const std::string& words, const std::function<void()>& call);

/// Checks that both kinds of decoding refuse the bytes. Returns the reason.
std::string check_undecodable(const TypeView& type, const Bytes& bytes);

/// The cases that this program has time for. The last is always among them.
template <std::copyable Case>
std::vector<Case> thinned(const std::vector<Case>& cases) {
  std::vector<Case> kept;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if ((cases.size() - 1 - i) % case_stride() == 0) kept.push_back(cases[i]);
  }
  return kept;
}

}  // namespace pairex::test
