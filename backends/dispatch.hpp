// Finds the routines of a curve on a back end.
#pragma once

#include <cstddef>
#include <tuple>

#include "backends/by_call.hpp"
#include "backends/routines.hpp"
#include "core/tabulate.hpp"

namespace pairex::detail::inline back_ends {

/// A table, in the form of the back end that built it.
struct Precomputed {
  Backend backend;
  Buffer memory;

  Precomputed(Backend builder, std::size_t size) : backend(builder), memory(size) {}
};

template <Curve C>
const FieldRoutines<C>& field_routines(Backend backend = current_backend()) {
  static constexpr auto getters = tabulate<backends.size()>([]<std::size_t I>(Index<I>) {
    constexpr BackendEntry entry = backend_table[I];
    constexpr Code code = has_code(entry, C::name) ? entry.field_code : Code::words;
    return &compiled_field_routines<C, code>;
  });
  return getters[static_cast<std::size_t>(backend)]();
}

template <Curve C>
const GroupRoutines<C>& group_routines(Backend backend) {
  static constexpr auto getters = tabulate<backends.size()>([]<std::size_t I>(Index<I>) {
    constexpr BackendEntry entry = backend_table[I];
    constexpr Code code = has_code(entry, C::name) ? entry.group_code : Code::words;
    return &compiled_group_routines<C, code>;
  });
  return getters[static_cast<std::size_t>(backend)]();
}

template <Curve C>
const ScalarRoutines<C>& scalar_routines() {
  return field_routines<C>().scalars;
}

template <Curve C>
const ListRoutines<C>& list_routines() {
  return field_routines<C>().lists;
}

template <Curve C, Group G>
const ElementRoutines<C, G>& element_routines() {
  return std::get<ElementRoutines<C, G>>(field_routines<C>().groups);
}

template <Curve C, Group G>
const PowerRoutines<C, G>& power_routines(Backend backend) {
  return std::get<PowerRoutines<C, G>>(group_routines<C>(backend).groups);
}

/// Those of the back end that runs this call.
template <Curve C, Group G>
const PowerRoutines<C, G>& power_routines(Call call, std::size_t size = 1) {
  return power_routines<C, G>(backend_for(C::name, {call, G, size}));
}

/// The product of two Miller values, or of two elements of GT.
template <Curve C>
const auto& target_product() {
  return group_routines<C>(backend_for(C::name, {Call::combine, Group::gt})).pairing.multiply;
}

}  // namespace pairex::detail::inline back_ends
