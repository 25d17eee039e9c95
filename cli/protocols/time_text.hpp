#pragma once

#include <chrono>
#include <string>

namespace pairex::cli {

/// Parses an RFC 3339 time, with or without seconds, and rounds a fraction of a second up. Throws
/// `UsageError` for any other text.
[[nodiscard]] std::chrono::sys_seconds read_time(const std::string& given);

/// In RFC 3339's form, in UTC.
[[nodiscard]] std::string time_text(std::chrono::sys_seconds time);

}  // namespace pairex::cli
