// Python's binary files as C++ streams.
#pragma once

#include <iosfwd>

#include "core/function_ref.hpp"
#include "protocols/ibe/ibe.hpp"
#include "python/bindings/casters.hpp"

namespace pairex::python {

/// Calls `work` without the GIL. What the files' `read`, `write` and `flush` raise passes through.
void transfer(nb::handle source, nb::handle target,
              detail::FunctionRef<void, std::istream*, std::ostream*> work);

[[nodiscard]] inline FileForm file_form(bool is_armored) {
  return is_armored ? FileForm::armored : FileForm::binary;
}

}  // namespace pairex::python
