// A field that only counts. Constant-time code takes the same steps whatever the values, so it
// need not compute any.
#pragma once

#include "field/metered_kernels.hpp"

namespace pairex::bench {

struct Idle {
  static void add(auto& result, const auto&... /*operands*/) { result = {}; }
  static void subtract(auto& result, const auto&... /*operands*/) { result = {}; }
  static void multiply(auto& result, const auto&... /*operands*/) { result = {}; }
  static void square(auto& result, const auto&... /*operands*/) { result = {}; }
  static void reduce(auto& result, const auto&... /*operands*/) { result = {}; }
};

template <const auto& P>
detail::Fp<P, Idle> inverse(const detail::Fp<P, Idle>& /*a*/) {
  return {};
}

using Counting = detail::Metered<Idle>;

}  // namespace pairex::bench
