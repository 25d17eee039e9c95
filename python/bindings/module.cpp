// The extension module, whose names the package `pairex` takes as its own.
#include "python/bindings/module.hpp"

#include <exception>
#include <pairex/config.hpp>

#include "core/error.hpp"

namespace pairex::python {
namespace {

void bind_error(nb::module_& module) {
  module.attr("Error") = nb::steal(PyErr_NewExceptionWithDoc(
      "pairex.Error", "Input was refused. The message names the cause and holds no secret.",
      PyExc_ValueError, nullptr));
  const auto translate = [](const std::exception_ptr& thrown, void* type) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Error& error) {
      // A message may quote input that is not UTF-8, which `PyErr_SetString` would refuse.
      PyErr_Format(static_cast<PyObject*>(type), "%s", error.what());
    }
  };
  nb::register_exception_translator(translate, nb::object(module.attr("Error")).release().ptr());
}

}  // namespace
}  // namespace pairex::python

NB_MODULE(_native, module) {  // NOLINT: the macro defines the entry points that Python looks for
  namespace python = pairex::python;
  // Classes and submodules take their public names from this.
  const nanobind::object own_name = module.attr("__name__");
  module.attr("__name__") = "pairex";
  // Values that a program keeps until it exits are not a fault of the bindings.
  nanobind::set_leak_warnings(false);

  module.attr("__version__") = PAIREX_VERSION;
  for (const auto bind :
       {python::bind_error, python::bind_curves, python::bind_scalars, python::bind_elements,
        python::bind_vectors, python::bind_batches, python::bind_pairings, python::bind_polynomials,
        python::bind_policies, python::bind_bytes, python::bind_planner, python::bind_bls,
        python::bind_bbs, python::bind_ibe, python::bind_hess, python::bind_timelock,
        python::bind_ethereum})
    bind(module);
  module.attr("__name__") = own_name;
}
