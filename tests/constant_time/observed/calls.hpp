// Calls on secrets, for the checks that watch the shipped machine code run.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/support/public_view.hpp"

namespace pairex::test {

struct SecretCall {
  using Call = std::function<void()>;

  std::string name;
  /// Makes every operand from one secret scalar.
  std::function<Call(const Value& secret)> prepare;
};

/// Exponentiation in each group, and the pairing.
std::vector<SecretCall> main_calls(const CurveView& curve);
/// With those, they reach all of a back end's constant-time loops.
std::vector<SecretCall> other_calls(const CurveView& curve);

}  // namespace pairex::test
