// Reading and writing that throw `Error` when they fail.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <span>
#include <streambuf>
#include <string>
#include <system_error>

#include "core/byte_view.hpp"
#include "core/error.hpp"

namespace pairex::detail::age {

inline constexpr auto end_of_file = std::streambuf::traits_type::eof();

/// Fills `bytes` unless the input ends, and says how many it read.
inline std::size_t read(std::streambuf& in, std::span<std::uint8_t> bytes) {
  return static_cast<std::size_t>(
      in.sgetn(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)));
}

inline void write(std::streambuf& out, ByteView bytes) {
  errno = 0;
  if (out.sputn(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) !=
      std::ssize(bytes))
    throw Error("cannot write the output" +
                (errno == 0 ? "" : ": " + std::generic_category().message(errno)));
}

/// Up to and with the next LF. It lacks the LF if the input ends or `longest` bytes come first.
inline std::string read_line(std::streambuf& in, std::size_t longest) {
  std::string line;
  while (line.size() < longest && !line.ends_with('\n') && in.sgetc() != end_of_file)
    line += static_cast<char>(in.sbumpc());
  return line;
}

}  // namespace pairex::detail::age
