// Published vectors, which live outside the project in the folder PAIREX_SHARED_DIR.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/numbers.hpp"

namespace pairex::test {

using Json = nlohmann::json;

/// Reports a skip if so.
bool lacks_shared_files();

std::filesystem::path shared_path(const std::string& path);

/// Throws if the file is missing.
Json read_shared(const std::string& path);

/// The oracle's vectors for a curve. Null, with a warning, for a curve that the oracle does not
/// know.
Json read_oracle(const std::string& curve);

Integer integer(const Json& text);

/// Every number in a list or an object, with members in the order of their names: x before y.
Integers integers(const Json& tree);

}  // namespace pairex::test
