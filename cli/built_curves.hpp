// The curves of this build as values, so that presentation needs no templates.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/group.hpp"
#include "curves/curve.hpp"

namespace pairex::cli {

struct CurveFacts {
  std::string name;
  Family family;
  unsigned security_bits, embedding_degree, field_bits, order_bits;
  std::size_t scalar_bytes, g1_bytes, g2_bytes, gt_bytes;
  std::span<const Model> models_g1, models_g2;
  std::string pairing_power;
};

/// Goes under every table that shows `security_bits`.
inline constexpr std::string_view security_note =
    "bits: security against the tower number field sieve (Guillevic-Singh estimates)\n";

[[nodiscard]] std::span<const CurveFacts> built_curves();

/// Throws `UsageError`, with the choices, if this build has no such curve.
[[nodiscard]] const CurveFacts& curve_named(std::string_view name);

[[nodiscard]] std::string group_name(Group group);

/// The name of every curve, with its security.
[[nodiscard]] std::vector<std::string> curve_choices();

}  // namespace pairex::cli
