// The one error that a user's input can cause.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace pairex::reference {

/// The input describes no curve; `what()` says why.
struct Refusal : std::runtime_error {
  template <class... Args>
  explicit Refusal(fmt::format_string<Args...> reason, Args&&... args)
      : std::runtime_error(fmt::format(reason, std::forward<Args>(args)...)) {}
};

}  // namespace pairex::reference
