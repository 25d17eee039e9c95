// Runs the command on strings.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/built_curves.hpp"
#include "cli/run.hpp"

namespace pairex::cli::test {

using Words = std::vector<std::string>;

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

inline Outcome command(const Words& arguments, const std::string& input = "",
                       bool terminal = false) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const Status status = run(arguments, {in, out, err, terminal});
  return {static_cast<int>(status), out.str(), err.str()};
}

inline Words split(const std::string& text, char separator) {
  std::istringstream in(text);
  Words parts;
  for (std::string part; std::getline(in, part, separator);) parts.push_back(part);
  return parts;
}

inline const std::string& some_curve() { return built_curves().front().name; }

}  // namespace pairex::cli::test
