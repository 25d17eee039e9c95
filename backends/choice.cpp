#include "backends/choice.hpp"

#include <algorithm>

#include "backends/generated/choices.hpp"

namespace pairex::detail {

std::span<const Choice> measured_choices() { return choices; }

Method choose_method(std::string_view curve, Group group, std::size_t dimension, Backend backend,
                     std::span<const Model> allowed) {
  for (const Choice& choice : choices) {
    if (choice.curve == curve && choice.group == group && choice.backend == backend &&
        std::ranges::count(allowed, choice.method.model) > 0) {
      return choice.method;
    }
  }
  if (backend != Backend::portable)
    return choose_method(curve, group, dimension, Backend::portable, allowed);
  return {allowed.front(), Windows::usual(dimension)};
}

}  // namespace pairex::detail
