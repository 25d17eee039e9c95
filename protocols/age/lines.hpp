#pragma once

#include <concepts>
#include <cstddef>
#include <streambuf>
#include <string>

#include "protocols/common/streams.hpp"

namespace pairex::detail::inline protocols::age {

/// Reads up to and including the next LF. The result has no LF if the input ends, or `longest`
/// bytes are read, before one is found.
template <class Line = std::string>
  requires std::same_as<Line, std::string> || std::same_as<Line, SecretText>
Line read_line(std::streambuf& in, std::size_t longest) {
  Line line;
  while (line.size() < longest && !line.ends_with('\n') && in.sgetc() != end_of_file)
    line += static_cast<char>(in.sbumpc());
  return line;
}

}  // namespace pairex::detail::inline protocols::age
