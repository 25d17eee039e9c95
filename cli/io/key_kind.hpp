// Recognises a key file, even one that is too damaged to read.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/io/console.hpp"

namespace pairex::cli {

/// The kind of a file for `age -i`, which has no heading to name one.
inline constexpr std::string_view age_identity_kind = "age-identity";

/// The kind of the first key or parameters near the start of a regular file, if it has any.
[[nodiscard]] std::optional<std::string> key_kind_in(const std::string& path,
                                                     const Console& console);

}  // namespace pairex::cli
