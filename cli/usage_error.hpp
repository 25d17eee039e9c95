#pragma once

#include "core/error.hpp"

namespace pairex::cli {

/// The request itself makes no sense, whatever the values in it.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace pairex::cli
