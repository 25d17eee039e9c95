// age-plugin-pairex, by the two state machines of age's plugin protocol (C2SP).
#pragma once

#include <string_view>

#include "cli/io/console.hpp"

namespace pairex::cli {

/// Serves one run of "recipient-v1" or "identity-v1" on the standard streams. A key or a stanza
/// that is refused is reported to age, and only a broken connection throws.
void serve_age(std::string_view state_machine, const Console& console);

}  // namespace pairex::cli
