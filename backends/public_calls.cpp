// The public types and functions of PAIREX_CURVE.
#include "backends/public_element.hpp"
#include "backends/public_models.hpp"
#include "backends/public_scalar.hpp"

namespace pairex {

using Built = PAIREX_CURVE;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define PAIREX_GROUP(G)                                                                        \
  template class Element<Built, G>;                                                            \
  template struct detail::ModelCalls<Element<Built, G>>;                                       \
  template Element<Built, G> detail::power_by(const detail::Method&, const Element<Built, G>&, \
                                              const Scalar<Built>&);
// NOLINTEND(bugprone-macro-parentheses)
PAIREX_GROUP(Group::g1)
PAIREX_GROUP(Group::g2)
PAIREX_GROUP(Group::gt)

template class Scalar<Built>;
template Gt<Built> pair_product(std::span<const G1<Built>>, std::span<const G2<Built>>);

}  // namespace pairex
