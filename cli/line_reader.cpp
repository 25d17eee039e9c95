#include "cli/line_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <istream>

#include "core/error.hpp"

namespace pairex::cli {
namespace {

constexpr std::size_t max_line_bytes = max_line_mebibytes << 20;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view blanks = " \t\f\v";

std::string_view skip_blanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

std::string_view content(std::string_view line) {
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  return skip_blanks(line);
}

}  // namespace

bool LineReader::read_line() {
  line_.clear();
  ++number_;
  if (after_return_ && in_.peek() == '\n') in_.ignore();
  char c = 0;
  while (in_.get(c) && c != '\n' && c != '\r') {
    if (c == '\0') {
      throw Error(fmt::format("line {} has a zero byte: save the input as UTF-8 text", number_));
    }
    if (line_.size() <= max_line_bytes) line_ += c;
  }
  after_return_ = c == '\r';
  if (in_.bad()) throw Error("cannot read standard input");
  return in_.good() || !line_.empty();
}

bool LineReader::next() {
  while (read_line()) {
    const std::string_view text = content(line_);
    if (line_.size() > max_line_bytes || !(text.empty() || text.starts_with('#'))) return true;
  }
  return false;
}

std::vector<std::string_view> LineReader::words() const {
  if (line_.size() > max_line_bytes) {
    throw Error(fmt::format("the line is longer than {} MiB", max_line_mebibytes));
  }
  std::vector<std::string_view> words;
  for (std::string_view rest = content(line_); !rest.empty();) {
    words.push_back(rest.substr(0, rest.find_first_of(blanks)));
    rest = skip_blanks(rest.substr(words.back().size()));
  }
  return words;
}

}  // namespace pairex::cli
