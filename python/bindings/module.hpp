// The parts of the module. Each is defined in the file of its name.
#pragma once

#include "python/bindings/values.hpp"

namespace pairex::python {

void bind_curves(nb::module_& module);
void bind_scalars(nb::module_& module);
void bind_elements(nb::module_& module);
void bind_vectors(nb::module_& module);
void bind_batches(nb::module_& module);
void bind_pairings(nb::module_& module);
void bind_polynomials(nb::module_& module);
void bind_policies(nb::module_& module);
void bind_bytes(nb::module_& module);
void bind_planner(nb::module_& module);
void bind_bls(nb::module_& package);
void bind_bbs(nb::module_& package);
void bind_ibe(nb::module_& package);
void bind_hess(nb::module_& package);
void bind_timelock(nb::module_& package);
void bind_ethereum(nb::module_& package);

}  // namespace pairex::python
