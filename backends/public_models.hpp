// Defines what `InModel` and `multiply` call, by way of the current back end.
#pragma once

#include "backends/public_element.hpp"

namespace pairex::detail {

template <GroupElement E>
const auto& model_basics(Model model) {
  return group_basics<typename E::curve, E::group>().in_model[static_cast<std::size_t>(model)];
}

template <GroupElement E>
Model ModelCalls<E>::fastest() {
  return method_for<typename E::curve, E::group>().model;
}

template <GroupElement E>
E ModelCalls<E>::multiply(Model model, const Scalar<typename E::curve>& s, const E& p) {
  return power_by(method_for<typename E::curve, E::group>(model), p, s);
}

template <GroupElement E>
void ModelCalls<E>::enter(Model model, S& out, const E& p) {
  model_basics<E>(model).enter(out, Access::storage(p));
}

template <GroupElement E>
E ModelCalls<E>::leave(Model model, const S& p) {
  E result;
  model_basics<E>(model).leave(Access::storage(result), p);
  return result;
}

template <GroupElement E>
void ModelCalls<E>::add(Model model, S& out, const S& p, const S& q) {
  const Counted counted(E::curve::name, {Call::combine, E::group});
  model_basics<E>(model).combine(out, p, q);
}

template <GroupElement E>
void ModelCalls<E>::negate(Model model, S& out, const S& p) {
  model_basics<E>(model).invert(out, p);
}

}  // namespace pairex::detail
