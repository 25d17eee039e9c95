#pragma once

#include <algorithm>
#include <span>

#include "curves/curve.hpp"
#include "glv_gls/windows.hpp"

namespace pairex::detail {

/// One way to exponentiate. All give the same result.
struct Method {
  Model model{};  // `weierstrass` in GT
  Windows windows{};
  bool splits = true;  // by the endomorphism; only a baseline does not
};

/// For constant-time sums and for batches in lanes. The Hessian is the faster on every layout.
constexpr Model model_of_sums(std::span<const Model> present) {
  return std::ranges::count(present, Model::hessian) > 0 ? Model::hessian : Model::weierstrass;
}

}  // namespace pairex::detail
