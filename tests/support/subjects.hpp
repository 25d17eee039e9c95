// The library's curves and groups, each beside its reference.
#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "tests/catch.hpp"
#include "tests/support/groups.hpp"
#include "tests/support/numbers.hpp"
#include "tests/support/reference_group.hpp"
#include "tests/support/scope.hpp"

namespace pairex::test {

class TestedGroup;

class TestedCurve {
 public:
  explicit TestedCurve(AnyCurve curve) : curve_(curve) {}

  [[nodiscard]] AnyCurve any() const { return curve_; }
  [[nodiscard]] std::string name() const { return std::string(curve_.name()); }
  [[nodiscard]] const detail::CurveCalls& calls() const { return calls_of(curve_); }
  [[nodiscard]] const reference::Curve& reference() const { return reference_curve(name()); }

  /// Modulo r.
  [[nodiscard]] AnyScalar scalar(const Integer& n) const;
  [[nodiscard]] Scalars scalars(const Integers& list) const;

  [[nodiscard]] TestedGroup group(Group which) const;
  /// Visits every way to compute in each group.
  void for_each_group(const std::function<void(const TestedGroup&)>& visit) const;

  [[nodiscard]] AnyElement pair(const AnyElement& p, const AnyElement& q) const {
    return calls().pair(p, q);
  }
  [[nodiscard]] AnyElement pair_product(const Elements& p, const Elements& q,
                                        unsigned threads = 1) const {
    return calls().pair_product({p, q}, {threads});
  }
  [[nodiscard]] AnyElement prepared_product(const Elements& p,
                                            const std::vector<detail::AnyPreparedG2>& q,
                                            unsigned threads) const {
    return calls().pair_product({p, {}, q}, {threads});
  }

 private:
  AnyCurve curve_;
};

class TestedGroup : public ModelledGroup {
 public:
  explicit TestedGroup(const ModelledGroup& group)
      : ModelledGroup(group), curve_(group.calls().curve()) {}

  [[nodiscard]] const TestedCurve& curve() const { return curve_; }
  [[nodiscard]] ReferenceGroup reference() const { return {curve_.reference(), which()}; }

  [[nodiscard]] AnyElement make(const Integers& coefficients) const;
  [[nodiscard]] Integers read(const AnyElement& element) const;
  [[nodiscard]] AnyElement power(const AnyElement& base, const Integer& exponent) const;

  /// The generator to each of these.
  [[nodiscard]] Elements powers(const Integers& exponents) const;

  /// Checks that neither coefficients nor bytes make a value of this. Returns the reason for the
  /// bytes.
  std::string check_refused(const Integers& coefficients) const;

 private:
  TestedCurve curve_;
};

Integer integer_of(const AnyScalar& scalar);
Integers integers_of(const detail::AnyScalars& scalars);

/// The encodings, end to end.
Bytes encode_all(const detail::AnyElements& elements);

/// Each of these names the case in the report of a failure.
void for_each_tested_curve(const std::function<void(const TestedCurve&)>& visit);
void for_each_tested_group(const std::function<void(const TestedGroup&)>& visit);
void on_each_backend(const std::function<void()>& visit);

/// G1, G2 and GT of every curve, without their other models.
void for_each_plain_group(const std::function<void(const TestedGroup&)>& visit);

/// Visits that curve if the program has it, and otherwise says that it does not.
void on_curve(const std::string& name, const std::function<void(const TestedCurve&)>& visit);

/// A call whose result, if it has one, is dropped.
using Attempt = std::function<void()>;

/// What `call` throws as an `Error`. Fails the test if it throws none or gives no reason.
std::string expected_refusal(const Attempt& call);

/// Checks that the call is refused, for a reason that has these words.
void check_refusal(const std::string& words, const Attempt& call);

/// Checks that both kinds of decoding refuse the bytes. Returns the reason.
template <detail::AnyValue Value>
std::string check_undecodable(const detail::ValueCalls<Value>& calls, const Bytes& bytes) {
  INFO(bytes.size() << " bytes, of value 0x" << reference::hex_digits(from_bytes(bytes)));
  CHECK_FALSE(calls.try_decode(bytes).has_value());
  return expected_refusal([&] { return calls.decode(bytes); });
}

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
