// A list of identities, as editors, mail programs and spreadsheets save one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pairex::cli {

/// Reads one identity from each line that is not blank and does not start with `#`. Spaces and
/// separators around it are dropped, and so are CSV's double quotes. Throws an `Error` that names
/// the line if a line could mean something else, and if the list is empty.
[[nodiscard]] std::vector<std::string> read_identity_list(std::string_view text);

}  // namespace pairex::cli
