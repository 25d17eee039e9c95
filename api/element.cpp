// Defines `Element` for PAIREX_CURVE, by way of the current back end.
#include "api/element.hpp"

#include <atomic>
#include <bit>
#include <cstring>
#include <string>

#include "api/encodings.hpp"
#include "api/internal.hpp"
#include "backends/choice.hpp"
#include "core/error.hpp"
#include "core/lazy.hpp"
#include "core/text_file.hpp"
#include "field/words/serial.hpp"
#include "field/words/word_kernels.hpp"
#include "groups/element_text.hpp"
#include "groups/g1/traits.hpp"
#include "groups/g2/traits.hpp"
#include "groups/gt/traits.hpp"
#include "groups/hash_suite.hpp"

namespace pairex {
namespace detail::inline api {
namespace {

template <Curve C, Group G>
using PlainTraits = Traits<C, G, Serial<Constants<C>, WordKernels>>;

template <Curve C, Group G>
Element<C, G> generator_power(const Scalar<C>& exponent) {
  const Counted counted(C::name, {Call::fixed_power, G});
  static constinit std::array<std::atomic<const Precomputed*>, backends.size()> tables{};
  const Backend backend = backend_for(C::name, {Call::fixed_power, G});
  const auto make = [&] { return fixed_table(backend, Element<C, G>::generator()); };
  return fixed_power<C, G>(fill_once(tables[static_cast<std::size_t>(backend)], make), exponent);
}

template <Curve C, Group G, std::size_t Count>
Element<C, G> hashed(ByteView message, ByteView tag) {
  Wiped<std::array<std::uint8_t, Count * uniform_coordinate_size<C, G>>> uniform{};
  expand_message_xmd(uniform.value, message, tag, HashSuite<C>::hash);
  return from_field_elements<C, G>(uniform.value, HashSuite<C>::field_bytes);
}

template <Curve C, Group G>
Fault decode_into(Element<C, G>& element, std::span<const std::uint8_t> bytes) {
  const Counted counted(C::name, {Call::decode, G});
  return validate(element_routines<C, G>().decode(Access::storage(element), bytes), element);
}

}  // namespace
}  // namespace detail::inline api

template <Curve C, Group G>
Element<C, G>::Element()
    : storage_(
          std::bit_cast<detail::Storage<C, G>>(detail::PlainTraits<C, G>::Law::plain_identity)) {}

template <Curve C, Group G>
const Element<C, G>& Element<C, G>::generator() {
  return detail::made_once([] {
    Element element;
    element.storage_.value =
        std::bit_cast<detail::Storage<C, G>>(detail::PlainTraits<C, G>::generator);
    element.is_generator_ = true;
    return element;
  });
}

template <Curve C, Group G>
auto Element<C, G>::encode() const -> Bytes {
  const detail::Counted counted(C::name, {detail::Call::encode, G});
  Bytes bytes{};
  detail::element_routines<C, G>().encode(bytes, storage_.value, detail::Scaling::any);
  return bytes;
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::decode(std::span<const std::uint8_t> bytes) {
  detail::require_length(bytes.size(), encoded_size, detail::element_name(G), C::name);
  Element result;
  detail::refuse_if(detail::decode_into(result, bytes), G, C::name);
  return result;
}

template <Curve C, Group G>
std::optional<Element<C, G>> Element<C, G>::try_decode(std::span<const std::uint8_t> bytes) {
  Element result;
  if (bytes.size() != encoded_size || detail::decode_into(result, bytes) != detail::Fault::none)
    return {};
  return result;
}

template <Curve C, Group G>
auto Element<C, G>::coefficients() const -> Coefficients {
  const detail::Counted counted(C::name, {detail::Call::encode, G});
  Coefficients result{};
  detail::element_routines<C, G>().coefficients(result, storage_.value, detail::Scaling::any);
  return result;
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::from_coefficients(const Coefficients& coefficients) {
  const detail::Counted counted(C::name, {detail::Call::decode, G});
  Element result;
  const auto read =
      detail::element_routines<C, G>().from_coefficients(result.storage_.value, coefficients);
  detail::refuse_if(detail::validate(read, result), G, C::name);
  return result;
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::hash(ByteView message, ByteView tag)
  requires additive
{
  return detail::hashed<C, G, 2>(message, tag);
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::hash_nonuniform(ByteView message, ByteView tag)
  requires additive
{
  return detail::hashed<C, G, 1>(message, tag);
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::map(const std::array<Coefficient<C>, degree>& u)
  requires additive
{
  if (!detail::element_routines<C, G>().are_reduced(u)) {
    throw Error("cannot map to " + std::string(C::name) +
                ": a coefficient is not below the field's modulus p");
  }
  return detail::from_field_elements<C, G>(detail::bytes_of(u), sizeof(Coefficient<C>));
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::combine_with(const Element& other) const {
  const detail::Counted counted(C::name, {detail::Call::combine, G});
  Element result;
  if constexpr (additive) {
    detail::element_routines<C, G>().combine(result.storage_.value, storage_.value,
                                             other.storage_.value);
  } else {
    detail::target_product<C>()(result.storage_.value, storage_.value, other.storage_.value);
  }
  return result;
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::negate_or_invert() const {
  Element result;
  detail::element_routines<C, G>().invert(result.storage_.value, storage_.value);
  return result;
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::power(const Scalar<C>& exponent) const {
  if (is_generator_) return detail::generator_power<C, G>(exponent);
  return detail::power_by(detail::method_for<C, G>(), *this, exponent);
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::short_power(const std::uint64_t& word,
                                         detail::IntegerType type) const {
  if (is_generator_ && type.bits > 32) {  // then the table is faster
    return power(type.is_signed ? Scalar<C>(static_cast<std::int64_t>(word)) : Scalar<C>(word));
  }
  const detail::Counted counted(C::name, {detail::Call::short_power, G, type.bits});
  Element result;
  detail::power_routines<C, G>(detail::Call::power)
      .short_power(result.storage_.value, storage_.value, word, type);
  return result;
}

template <Curve C, Group G>
Element<C, G> pow_vartime(const Element<C, G>& a, const std::type_identity_t<Scalar<C>>& s) {
  using detail::Access;
  const detail::Counted counted(C::name, {detail::Call::multi_exp_vartime, G});
  Element<C, G> result;
  detail::power_routines<C, G>(detail::Call::power)
      .multi_power_vartime(Access::storage(result), {&Access::storage(a), 1},
                           {&Access::storage(s), 1});
  return result;
}

template <Curve C, Group G>
bool Element<C, G>::equals(const Element& other) const {
  return detail::element_routines<C, G>().equal(storage_.value, other.storage_.value);
}

template <Curve C, Group G>
std::string Element<C, G>::to_string() const {
  return std::string(detail::to_hex(encode()));
}

template <Curve C, Group G>
Element<C, G> Element<C, G>::parse(std::string_view text) {
  using Form = detail::TypedElement::Form;
  const auto [form, bytes] =
      detail::parse_element(text, sizeof(Coefficient<C>), sizeof(Coefficients));
  if (form == Form::generator) return generator();
  if (form == Form::identity) return identity();
  if (form == Form::coefficients) {
    Coefficients all{};
    std::memcpy(&all, bytes.data(), sizeof all);
    return from_coefficients(all);
  }
  for (const Encoding other : {Encoding::uncompressed, Encoding::t2, Encoding::t6}) {
    if (additive == (other == Encoding::uncompressed) &&
        bytes.size() == detail::encoded_size<Element>(other))
      return detail::EncodingCalls<Element>::decode(other, bytes.size(), bytes);
  }
  return decode(bytes);
}

template class Element<PAIREX_CURVE, Group::g1>;
template class Element<PAIREX_CURVE, Group::g2>;
template class Element<PAIREX_CURVE, Group::gt>;
template G1<PAIREX_CURVE> pow_vartime(const G1<PAIREX_CURVE>&, const Scalar<PAIREX_CURVE>&);
template G2<PAIREX_CURVE> pow_vartime(const G2<PAIREX_CURVE>&, const Scalar<PAIREX_CURVE>&);
template Gt<PAIREX_CURVE> pow_vartime(const Gt<PAIREX_CURVE>&, const Scalar<PAIREX_CURVE>&);

}  // namespace pairex
