// Plans under the made-up prices, through the public interface.
#pragma once

#include <cmath>

#include "tests/support/made_up_prices.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {

using Names = std::vector<std::string>;

inline PlanReport made_up_plan(const std::string& text,
                               const std::map<std::string, double>& changes = {}) {
  return plan(text, {.profile = made_up_profile(changes)});
}

inline PlanReport example_plan(const std::string& name) {
  return made_up_plan(source_file("examples/" + name + ".plan"));
}

inline int rounded(PlanReport::Microseconds time) {
  return static_cast<int>(std::lround(time.count()));
}

inline double bytes_in(Group group) {
  return static_cast<double>(detail::group_of({}, group).encoded_size());
}

}  // namespace pairex::test
