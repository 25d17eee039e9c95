// Before 3.14, an interpreter that is exiting ends any daemon thread that asks for the GIL, by
// unwinding its stack. In a destructor that would abort the process. So such a thread stops here
// for good, as it does in later versions.
#include "python/bindings/gil.hpp"

#include <chrono>
#include <exception>
#include <thread>

namespace pairex::python {
namespace {

[[noreturn]] void wait_for_exit() {
  while (true) std::this_thread::sleep_for(std::chrono::hours(1));
}

}  // namespace

GilReleased::~GilReleased() {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    wait_for_exit();
  }
}

void with_gil(detail::FunctionRef<void> work) {
  PyGILState_STATE state{};
  try {
    state = PyGILState_Ensure();
    work();
  } catch (...) {
    if (!std::current_exception()) wait_for_exit();  // that unwinding is no exception of C++
    PyGILState_Release(state);
    throw;
  }
  PyGILState_Release(state);
}

}  // namespace pairex::python
