// What the definitions of the public calls share, and what the benchmarks and protocols need
// besides those calls. This header is not installed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "api/element.hpp"
#include "backends/dispatch.hpp"
#include "core/tally.hpp"

namespace pairex::detail::inline api {

/// Threads take the items of a list in multiples of this, which fill the lanes of any back end.
inline constexpr std::size_t thread_grain = most_lanes;

/// A batch that fills fewer of its lanes than this is slower than single calls.
constexpr std::size_t smallest_batch(std::size_t width) { return width / 2 + 1; }

/// The words inside each of some scalars or elements. A copy of a generator stays marked as one, so
/// it may be given only other coordinates of the same point.
template <class Value>
auto storages(std::span<Value> values) {
  using Words = std::remove_reference_t<decltype(Access::storage(values[0]))>;
  if (values.empty()) return Strided<Words>();
  return Strided<Words>(&Access::storage(values[0]), values.size(), sizeof(Value));
}

template <GroupElement E, Curve C>
const auto& of_group(const BatchRoutines<C>* batches) {
  return std::get<GroupBatchRoutines<C, E::group>>(batches->groups);
}

/// Coefficients end to end.
template <std::size_t Size, std::size_t N>
InBytes bytes_of(const std::array<std::array<std::uint8_t, Size>, N>& coefficients) {
  return {reinterpret_cast<const std::uint8_t*>(&coefficients), Size * N};
}

template <Curve C, Group G>
Precomputed fixed_table(Backend backend, const Element<C, G>& base) {
  const auto& routines = power_routines<C, G>(backend);
  Precomputed table(backend, routines.fixed_table_size);
  routines.fill_fixed_table(table.memory, Access::storage(base));
  return table;
}

template <Curve C, Group G>
Element<C, G> fixed_power(const Precomputed& table, const Scalar<C>& exponent) {
  Element<C, G> result;
  power_routines<C, G>(table.backend)
      .fixed_power(Access::storage(result), table.memory, Access::storage(exponent));
  return result;
}

/// The group must have the method's model, and the windows must suit it.
template <Curve C, Group G>
Element<C, G> power_by(const Method& method, const Element<C, G>& base, const Scalar<C>& exponent) {
  const Counted counted(C::name, {Call::power, G});
  Element<C, G> result;
  power_routines<C, G>(Call::power)
      .power[static_cast<std::size_t>(method.model)](Access::storage(result), Access::storage(base),
                                                     Access::storage(exponent), method);
  return result;
}

/// The steps of hashing to a point that follow `expand_message_xmd`.
template <Curve C, Group G>
Element<C, G> from_field_elements(InBytes bytes, std::size_t coefficient_size) {
  const Counted counted(C::name, {Call::hash, G});
  Element<C, G> result;
  power_routines<C, G>(Call::hash).hash({&Access::storage(result), 1}, bytes, coefficient_size);
  return result;
}

/// The fault of reading `element`, or else that of its not being a member.
template <Curve C, Group G>
Fault validate(Fault read, const Element<C, G>& element) {
  if (read != Fault::none) return read;
  return power_routines<C, G>(Call::decode).is_member(Access::storage(element))
             ? Fault::none
             : Fault::not_in_group;
}

}  // namespace pairex::detail::inline api
