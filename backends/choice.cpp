#include "backends/choice.hpp"

#include "backends/generated/choices.hpp"

namespace pairex::detail {

std::span<const Choice> measured_choices() { return choices; }

Method choose_method(std::string_view curve, Group group, std::size_t dimension, Backend backend,
                     std::optional<Model> model) {
  for (const Choice& choice : choices) {
    if (choice.curve == curve && choice.group == group && choice.backend == backend &&
        choice.method.model == model.value_or(choice.method.model)) {
      return choice.method;
    }
  }
  return {model.value_or(Model::weierstrass), dimension % 4 == 0 ? Windows{4, 1} : Windows{2, 2}};
}

}  // namespace pairex::detail
