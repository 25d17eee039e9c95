#include "tests/support/subjects.hpp"

#include <algorithm>
#include <iterator>

#include "core/error.hpp"
#include "tests/catch.hpp"
#include "tests/support/backend_choice.hpp"

namespace pairex::test {

AnyScalar TestedCurve::scalar(const Integer& n) const {
  const Integer& r = reference().r;
  return calls().scalars().decode(to_bytes({reference::mod(n, r)}, byte_length(r)));
}

Scalars TestedCurve::scalars(const Integers& list) const {
  Scalars values;
  for (const Integer& n : list) values.push_back(scalar(n));
  return values;
}

Integer integer_of(const AnyScalar& scalar) { return from_bytes(scalar.encode()); }

TestedGroup TestedCurve::group(Group which) const { return TestedGroup({curve_, which}); }

void TestedCurve::for_each_group(const std::function<void(const TestedGroup&)>& visit) const {
  for (const ModelledGroup& group : groups_of(curve_)) {
    INFO("in " << group.name());
    visit(TestedGroup(group));
  }
}

AnyElement TestedGroup::make(const Integers& coefficients) const {
  return calls().from_coefficients(to_bytes(coefficients, byte_length(curve_.reference().p)));
}

Integers TestedGroup::read(const AnyElement& element) const {
  return from_bytes(calls().coefficients(element), byte_length(curve_.reference().p));
}

AnyElement TestedGroup::power(const AnyElement& base, const Integer& exponent) const {
  return pow(base, curve_.scalar(exponent));
}

Elements TestedGroup::powers(const Integers& exponents) const {
  // The lane model is slow, and not what is tested here.
  const BackendChoice choice(case_stride() > 1 ? Backend::portable : current_backend());
  Elements values;
  for (const Integer& n : exponents) values.push_back(power(generator(), n));
  return values;
}

Integers integers_of(const detail::AnyScalars& scalars) {
  Integers all;
  for (const AnyScalar& s : scalars.values()) all.push_back(integer_of(s));
  return all;
}

Bytes encode_all(const detail::AnyElements& elements) {
  Bytes bytes;
  for (const AnyElement& a : elements.values())
    std::ranges::copy(a.encode(), std::back_inserter(bytes));
  return bytes;
}

std::string TestedGroup::check_refused(const Integers& coefficients) const {
  CAPTURE(coefficients);
  CHECK_THROWS_AS(make(coefficients), Error);
  return check_undecodable(calls(), reference().encode(coefficients));
}

void for_each_tested_curve(const std::function<void(const TestedCurve&)>& visit) {
  REQUIRE_FALSE(tested_curves().empty());
  for (const AnyCurve curve : tested_curves()) {
    INFO("on " << curve.name());
    visit(TestedCurve(curve));
  }
}

void for_each_tested_group(const std::function<void(const TestedGroup&)>& visit) {
  for_each_tested_curve([&](const TestedCurve& curve) { curve.for_each_group(visit); });
}

void for_each_plain_group(const std::function<void(const TestedGroup&)>& visit) {
  for_each_tested_curve([&](const TestedCurve& curve) {
    for (const Group group : {Group::g1, Group::g2, Group::gt}) {
      INFO("in " << curve.group(group).name());
      visit(curve.group(group));
    }
  });
}

void on_each_backend(const std::function<void()>& visit) {
  for (const Backend backend : tested_backends()) {
    INFO("with " << name(backend));
    const BackendChoice choice(backend);
    visit();
  }
}

void on_curve(const std::string& name, const std::function<void(const TestedCurve&)>& visit) {
  const std::vector<AnyCurve> curves = tested_curves();
  const auto found = std::ranges::find(curves, name, &AnyCurve::name);
  if (found == curves.end()) {
    report_skip("this build has no " + name);
    return;
  }
  INFO("on " << name);
  visit(TestedCurve(*found));
}

std::string expected_refusal(const Attempt& call) {
  std::string reason;
  try {
    call();
  } catch (const Error& error) {
    reason = error.what();
  }
  INFO("a refusal with a reason was expected");
  CHECK_FALSE(reason.empty());
  return reason;
}

void check_refusal(const std::string& words, const Attempt& call) {
  const std::string reason = expected_refusal(call);
  CAPTURE(reason, words);
  CHECK(reason.find(words) != std::string::npos);
}

}  // namespace pairex::test
