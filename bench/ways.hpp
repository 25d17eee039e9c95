// The ways in which a group of some curve can exponentiate.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bench/timing.hpp"
#include "groups/method.hpp"
#include "groups/storage.hpp"

namespace pairex::bench {

/// Stands in the place of a model, for an exponentiation without GLV or GLS.
inline constexpr std::string_view plain_name = "plain";

struct Ways {
  std::span<const Model> models;
  std::size_t dimension;
  Model (*fastest)();
  /// By the public call that names a model.
  Workload (*on_model)(Model model);
  Workload (*by_method)(const detail::Method& method);
};

/// The curve is one of this build.
[[nodiscard]] Ways ways_of(std::string_view curve, Group group);

/// The group of `g1_mul`, `g2_mul` or `gt_pow`.
[[nodiscard]] std::optional<Group> exponentiated_in(std::string_view operation);

}  // namespace pairex::bench
