// Defines the work on lists of scalars for PAIREX_CURVE.
#include "api/scalar_lists.hpp"

#include <string>
#include <vector>

#include "api/internal.hpp"
#include "core/error.hpp"

namespace pairex::detail::inline api {

template <Curve C>
auto ScalarLists<C>::inverses(List values) -> std::vector<S> {
  if (const std::size_t i = list_routines<C>().first_zero(storages(values)); i < values.size())
    throw Error("the scalar at index " + std::to_string(i) + " is zero, which has no inverse");
  return inverses_or_zeros(values);
}

template <Curve C>
auto ScalarLists<C>::inverses_or_zeros(List values) -> std::vector<S> {
  std::vector<S> results(values.size());
  list_routines<C>().invert(storages<S>(results), storages(values));
  return results;
}

template <Curve C>
auto ScalarLists<C>::powers(const S& first, const S& ratio, std::size_t count) -> std::vector<S> {
  std::vector<S> all(count);
  list_routines<C>().powers(storages<S>(all), Access::storage(first), Access::storage(ratio));
  return all;
}

template <Curve C>
auto ScalarLists<C>::dot(List a, List b) -> S {
  require_same_length(a.size(), "scalars in the first", b.size(), "in the second");
  S sum;
  list_routines<C>().dot(Access::storage(sum), storages(a), storages(b));
  return sum;
}

template <Curve C>
auto ScalarLists<C>::decode(std::span<const std::uint8_t> bytes) -> std::vector<S> {
  std::vector<S> all(bytes.size() / S::encoded_size);
  if (const std::size_t i = list_routines<C>().decode(storages<S>(all), bytes); i < all.size())
    refuse_at(i, describe_large_scalar(C::name));
  return all;
}

template struct ScalarLists<PAIREX_CURVE>;

}  // namespace pairex::detail::inline api
