// Defines the other encodings for PAIREX_CURVE.
#include "api/encodings.hpp"

#include "api/reading.hpp"

namespace pairex::detail::inline api {
namespace {

constexpr Call call_for(Encoding encoding, Call t2, Call t6, Call other) {
  if (!is_torus(encoding)) return other;
  return encoding == Encoding::t2 ? t2 : t6;
}

template <Curve C, Group G>
Fault decode_into(Element<C, G>& a, InBytes bytes, Encoding encoding) {
  const Counted counted(C::name,
                        {call_for(encoding, Call::decode_t2, Call::decode_t6, Call::decode), G});
  return validate(read_unchecked(a, bytes, encoding), a);
}

}  // namespace

template <GroupElement E>
void EncodingCalls<E>::encode(Encoding encoding, std::span<std::uint8_t> bytes, const E& a) {
  using C = typename E::curve;
  const Counted counted(
      C::name, {call_for(encoding, Call::encode_t2, Call::encode_t6, Call::encode), E::group});
  if (is_torus(encoding))
    return element_routines<C, E::group>().compress(bytes, Access::storage(a));
  const Wiped<typename E::Coefficients> all{a.coefficients()};
  write_coefficients(byte_layout<C, E::group>(encoding), bytes, bytes_of(all.value));
}

template <GroupElement E>
E EncodingCalls<E>::decode(Encoding encoding, std::size_t size, Bytes bytes) {
  require_length(bytes.size(), size, element_name(E::group), E::curve::name);
  E result;
  refuse_if(decode_into(result, bytes, encoding), E::group, E::curve::name);
  return result;
}

template <GroupElement E>
std::optional<E> EncodingCalls<E>::try_decode(Encoding encoding, std::size_t size, Bytes bytes) {
  E result;
  if (bytes.size() != size || decode_into(result, bytes, encoding) != Fault::none) return {};
  return result;
}

template struct EncodingCalls<G1<PAIREX_CURVE>>;
template struct EncodingCalls<G2<PAIREX_CURVE>>;
template struct EncodingCalls<Gt<PAIREX_CURVE>>;

}  // namespace pairex::detail::inline api
