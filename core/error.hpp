#pragma once

#include <stdexcept>

namespace pairex {

/// Input was refused. `what()` names the cause and never holds a secret.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace pairex
