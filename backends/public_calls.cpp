// The public types and functions of PAIREX_CURVE.
#include "backends/public_element.hpp"
#include "backends/public_scalar.hpp"

namespace pairex {

using Built = PAIREX_CURVE;

template class Scalar<Built>;
template class Element<Built, Group::g1>;
template class Element<Built, Group::g2>;
template class Element<Built, Group::gt>;
template Gt<Built> pair_product(std::span<const G1<Built>>, std::span<const G2<Built>>);

}  // namespace pairex
