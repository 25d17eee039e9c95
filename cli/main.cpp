#include <iostream>
#include <string>
#include <vector>

#include "cli/run.hpp"
#include "cli/system/files.hpp"
#include "cli/system/process.hpp"
#include "core/routine.hpp"

int main(int argc, char** argv) {
  namespace os = pairex::cli::os;
  os::prepare_standard_streams();
  // The streams distinguish a failed read from the end of the input only when they are not
  // synchronised with stdio.
  std::ios::sync_with_stdio(false);
  const std::vector<std::string> arguments = os::arguments(argc, argv);
  const pairex::cli::Console console{.in = std::cin,
                                     .out = std::cout,
                                     .err = std::cerr,
                                     .err_is_terminal = os::is_terminal(os::standard_error),
                                     .out_is_terminal = os::is_terminal(os::standard_output)};
  // The stack is wiped afterwards, because keys pass through the command's own buffers and the
  // standard library's frames.
  constexpr std::size_t stack_size = 512 << 10;
  auto status = pairex::cli::Status::failed;
  pairex::detail::run_and_scrub([&] { status = pairex::cli::run(arguments, console); }, stack_size);
  return static_cast<int>(status);
}
