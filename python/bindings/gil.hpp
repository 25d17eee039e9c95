// Releasing the GIL, and taking it back.
#pragma once

#include <nanobind/nanobind.h>

#include <concepts>

#include "core/function_ref.hpp"

namespace pairex::python {

class GilReleased {
 public:
  GilReleased() : state_(PyEval_SaveThread()) {}
  GilReleased(const GilReleased&) = delete;
  GilReleased& operator=(const GilReleased&) = delete;
  ~GilReleased();

 private:
  PyThreadState* state_;
};

/// For a binding whose C++ touches no Python object.
using WithoutGil = nanobind::call_guard<GilReleased>;

template <std::invocable Work>
auto without_gil(const Work& work) {
  const GilReleased released;
  return work();
}

/// For a call back into Python from such work.
void with_gil(detail::FunctionRef<void> work);

}  // namespace pairex::python
