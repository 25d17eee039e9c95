// Reads an element in any encoding, and leaves the test of membership to the caller. This header is
// not installed.
#pragma once

#include <optional>

#include "api/encodings.hpp"
#include "api/internal.hpp"
#include "groups/byte_layout.hpp"

namespace pairex::detail::inline api {

constexpr bool is_torus(Encoding encoding) {
  return encoding == Encoding::t2 || encoding == Encoding::t6;
}

template <Curve C, Group G>
constexpr ByteLayout byte_layout(Encoding encoding) {
  return {encoding, sizeof(Coefficient<C>), coordinate_degree<C, G>, point_flags<C>};
}

/// No encoding stands for the default one. The bytes have the encoding's length.
template <Curve C, Group G>
Fault read_unchecked(Element<C, G>& a, InBytes bytes, std::optional<Encoding> encoding) {
  const auto& calls = element_routines<C, G>();
  if (!encoding) return calls.decode(Access::storage(a), bytes);
  if (is_torus(*encoding)) return calls.decompress(Access::storage(a), bytes);
  Wiped<typename Element<C, G>::Coefficients> all{};
  const std::span flat(reinterpret_cast<std::uint8_t*>(&all.value), sizeof all.value);
  const Fault fault = read_coefficients(byte_layout<C, G>(*encoding), flat, bytes);
  return fault != Fault::none ? fault : calls.from_coefficients(Access::storage(a), all.value);
}

}  // namespace pairex::detail::inline api
