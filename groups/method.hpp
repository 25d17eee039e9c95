#pragma once

#include "curves/curve.hpp"
#include "glv_gls/windows.hpp"

namespace pairex::detail {

/// One way to exponentiate. All give the same result.
struct Method {
  Model model{};  // `weierstrass` in GT
  Windows windows{};
  bool splits = true;  // by the endomorphism; only a baseline does not
};

}  // namespace pairex::detail
