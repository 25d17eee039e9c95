// Runs the protocols' commands in a folder of their own.
#pragma once

#include "tests/cli/command.hpp"
#include "tests/support/files.hpp"

namespace pairex::cli::test {

using pairex::test::read_file;
using pairex::test::replaced;
using pairex::test::Scratch;
namespace fs = std::filesystem;

inline std::string succeeds(const std::string& line, const std::string& input = "") {
  const Outcome outcome = command(split(line, ' '), input);
  CAPTURE(line, outcome.err);
  CHECK(outcome.status == 0);
  return outcome.out;
}

inline void fails(int status, const std::string& cause, const std::string& line,
                  const std::string& input = "") {
  const Outcome outcome = command(split(line, ' '), input);
  CAPTURE(line, outcome.err, cause);
  CHECK(outcome.status == status);
  CHECK(outcome.err.find(cause) != std::string::npos);
}

inline bool is_private(const std::string& path) {
  return fs::status(path).permissions() == (fs::perms::owner_read | fs::perms::owner_write);
}

struct Office : Scratch {
  Office() {
    succeeds("ibe setup --master master --params params");
    succeeds("ibe extract --master master --id alice -o alice");
  }
};

}  // namespace pairex::cli::test
