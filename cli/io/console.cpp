#include "cli/io/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <string>

#include "core/error.hpp"

namespace pairex::cli {

bool Console::has_standard_input() const { return &in == &std::cin; }

bool Console::has_standard_output() const { return &out == &std::cout; }

void report(const Console& console, std::string_view message) {
  std::string printable(message);
  std::ranges::replace_if(printable, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  console.err << "pairex: " + printable + '\n';
}

void flush_output(const Console& console) {
  if (!console.out.flush()) throw Error("cannot write to standard output");
}

ProgressLine::~ProgressLine() {
  if (width_ > 0) console_.err << '\r' + std::string(width_, ' ') + '\r' << std::flush;
}

void ProgressLine::show(double done) { show(fmt::format("{:3.0f}%", 100 * done)); }

void ProgressLine::show(std::string_view amount) {
  if (!console_.err_is_terminal) return;
  const std::string line = fmt::format("{} {}", activity_, amount);
  width_ = std::max(width_, line.size());
  console_.err << '\r' + line << std::flush;
}

}  // namespace pairex::cli
