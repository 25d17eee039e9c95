#include "cli/io/line_reader.hpp"

#include <fmt/format.h>

#include <istream>

#include "core/error.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {
namespace {

constexpr std::size_t max_line_bytes = max_line_mebibytes << 20;

}  // namespace

bool LineReader::read_in_line(char& c) {
  const bool has_read = static_cast<bool>(in_.get(c));
  if (in_.bad()) throw Error("cannot read standard input");
  if (has_read && c == '\0')
    throw Error(fmt::format("line {} has a zero byte: save the input as UTF-8 text", number_));
  after_return_ = has_read && c == '\r';
  return has_read && c != '\n' && c != '\r';
}

bool LineReader::read_line() {
  char c = 0;
  // If the previous line was too long, it was refused before its end was read. Skip the rest now.
  for (bool has_more = line_.size() > max_line_bytes; has_more;) has_more = read_in_line(c);
  line_.clear();
  ++number_;
  if (after_return_ && in_.peek() == '\n') in_.ignore();
  while (line_.size() <= max_line_bytes && read_in_line(c)) line_ += c;
  return in_.good() || !line_.empty();
}

bool LineReader::next() {
  while (read_line()) {
    words_.clear();
    if (line_.size() > max_line_bytes) return true;
    words_ = detail::TextLine{number_, detail::without_byte_order_mark(line_)}.words();
    if (!words_.empty() && !words_[0].starts_with('#')) return true;
  }
  return false;
}

std::span<const std::string_view> LineReader::words() const {
  if (words_.empty())
    throw Error(fmt::format("the line is longer than {} MiB", max_line_mebibytes));
  return words_;
}

}  // namespace pairex::cli
