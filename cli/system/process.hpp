// What the command does before it reads its arguments.
#pragma once

#include <string>
#include <vector>

namespace pairex::cli::os {

/// Makes the standard streams safe for keys and for binary data.
void prepare_standard_streams();

/// The arguments after the name of the program. On Windows they are converted to UTF-8, so that an
/// identity has the same bytes everywhere.
[[nodiscard]] std::vector<std::string> arguments(int argc, char** argv);

}  // namespace pairex::cli::os
