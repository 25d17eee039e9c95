#include "cli/out_of_memory.hpp"

#include <cerrno>
#include <cstdlib>
#include <exception>
#include <new>

#include "cli/run.hpp"
#include "cli/system/files.hpp"

namespace pairex::cli {

constinit const std::string_view out_of_memory_message =
    "pairex: out of memory: free some, raise the limit of this process, or give a smaller input\n";

namespace {

bool is_ending_for_lack_of_memory() {
  // The runtime also terminates if it has no room for the exception itself.
  if (!std::current_exception()) return errno == ENOMEM;
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return true;
  } catch (...) {
    return false;
  }
}

/// This runs before the static objects of the program, some of which allocate.
[[gnu::constructor(101)]] void handle_uncaught_lack_of_memory() {
  static const std::terminate_handler usual = std::set_terminate([] {
    if (!is_ending_for_lack_of_memory()) usual();
    [[maybe_unused]] const bool is_written =
        os::write_all(os::standard_error, out_of_memory_message);
    std::_Exit(static_cast<int>(Status::failed));
  });
}

}  // namespace
}  // namespace pairex::cli
