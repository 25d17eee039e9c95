#include <fcntl.h>
#include <unistd.h>

#include <iostream>
#include <string>
#include <vector>

#include "cli/run.hpp"

int main(int argc, char** argv) {
  // A key file must not take the place of a closed stream. These fail when used, as that would.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
  // Only on their own do the streams tell a failed read from the end of the input.
  std::ios::sync_with_stdio(false);
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const pairex::cli::Console console{.in = std::cin,
                                     .out = std::cout,
                                     .err = std::cerr,
                                     .err_is_terminal = isatty(STDERR_FILENO) != 0,
                                     .out_is_terminal = isatty(STDOUT_FILENO) != 0};
  return static_cast<int>(pairex::cli::run(arguments, console));
}
