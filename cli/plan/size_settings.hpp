// The option --set of pairex plan.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "planner/notation/index_scope.hpp"

namespace pairex::cli {

struct SizeSettings {
  /// Throws `UsageError` for a setting of another form, a second range, or too many values.
  explicit SizeSettings(const std::vector<std::string>& settings);

  /// A size that is swept has its first value here.
  detail::Sizes sizes;
  /// The size that was given a range, if there is one, and its values.
  std::string swept;
  std::vector<std::uint64_t> values;
};

}  // namespace pairex::cli
