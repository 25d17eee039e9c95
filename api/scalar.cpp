// Defines `Scalar` for PAIREX_CURVE, by way of the current back end.
#include "api/scalar.hpp"

#include <string>

#include "api/internal.hpp"
#include "backends/scalar_operators.hpp"
#include "core/error.hpp"
#include "core/integer_text.hpp"
#include "groups/hash_suite.hpp"

namespace pairex {

template <Curve C>
Scalar<C> Scalar<C>::from_word(const std::uint64_t& word, bool is_signed) {
  Scalar result;
  detail::scalar_routines<C>().from_word(result.storage_.value, word, is_signed);
  return result;
}

template <Curve C>
Scalar<C> Scalar<C>::from_wide_bytes(std::span<const std::uint8_t> bytes) {
  Scalar result;
  detail::scalar_routines<C>().from_bytes(result.storage_.value, bytes);
  return result;
}

template <Curve C>
Scalar<C> Scalar<C>::hash(ByteView message, ByteView tag) {
  using Suite = detail::HashSuite<C>;
  const detail::Counted counted(C::name, {detail::Call::scalar_hash});
  detail::Wiped<std::array<std::uint8_t, Suite::scalar_bytes>> uniform{};
  expand_message_xmd(uniform.value, message, tag, Suite::hash);
  return from_wide_bytes(uniform.value);
}

template <Curve C>
Scalar<C> Scalar<C>::parse(std::string_view text) {
  auto [negative, magnitude] = detail::parse_integer(text);
  if (magnitude.size() < encoded_size)
    magnitude.insert(magnitude.begin(), encoded_size - magnitude.size(), 0);
  if (const auto size = try_decode(magnitude)) return negative ? -*size : *size;
  throw Error("not a scalar of " + std::string(C::name) +
              ": its size is not below the group order r");
}

template <Curve C>
Scalar<C> Scalar<C>::parse_reduced(std::string_view text) {
  const auto [negative, magnitude] = detail::parse_integer(text);
  return negative ? -from_wide_bytes(magnitude) : from_wide_bytes(magnitude);
}

template <Curve C>
std::string Scalar<C>::to_string() const {
  return detail::to_decimal(encode());
}

template <Curve C>
auto Scalar<C>::encode() const -> Bytes {
  Bytes bytes{};
  detail::scalar_routines<C>().to_bytes(bytes, storage_.value);
  return bytes;
}

template <Curve C>
Scalar<C> Scalar<C>::decode(std::span<const std::uint8_t> bytes) {
  detail::require_length(bytes.size(), encoded_size, "scalar", C::name);
  if (const auto scalar = try_decode(bytes)) return *scalar;
  throw Error(detail::describe_large_scalar(C::name));
}

template <Curve C>
std::optional<Scalar<C>> Scalar<C>::try_decode(std::span<const std::uint8_t> bytes) {
  Scalar result;
  if (bytes.size() != encoded_size) return {};
  if (detail::list_routines<C>().decode({&result.storage_.value, 1}, bytes) == 0) return {};
  return result;
}

template <Curve C>
Scalar<C> Scalar<C>::inverse() const {
  if (is_zero()) throw Error("the scalar is zero, which has no inverse");
  return inverse_or_zero();
}

template <Curve C>
Scalar<C> Scalar<C>::inverse_or_zero() const {
  const detail::Counted counted(C::name, {detail::Call::scalar_inverse});
  Scalar result;
  detail::scalar_routines<C>().invert(result.storage_.value, storage_.value);
  return result;
}

template <Curve C>
Scalar<C> Scalar<C>::power(const std::uint64_t& word, bool is_signed) const {
  Scalar result;
  if (!detail::scalar_routines<C>().power(result.storage_.value, storage_.value, word, is_signed))
    throw Error("the scalar is zero, which has no negative power");
  return result;
}

template <Curve C>
Scalar<C> Scalar<C>::pow(const Scalar& exponent) const {
  return pow(detail::Wiped<Bytes>{exponent.encode()}.value);
}

template <Curve C>
Scalar<C> Scalar<C>::pow(std::span<const std::uint8_t> exponent) const {
  Scalar result;
  detail::scalar_routines<C>().power_by_bytes(result.storage_.value, storage_.value, exponent);
  return result;
}

template <Curve C>
std::optional<Scalar<C>> Scalar<C>::sqrt() const {
  Scalar root;
  if (!detail::scalar_routines<C>().square_root(root.storage_.value, storage_.value)) return {};
  return root;
}

template <Curve C>
auto Scalar<C>::order() -> Bytes {
  return detail::to_big_endian<encoded_size>(detail::Constants<C>::r);
}

template <Curve C>
void Scalar<C>::add(Scalar& out, const Scalar& a, const Scalar& b) {
  detail::operate<C, detail::ScalarOperator::add>(out.storage_.value, a.storage_.value,
                                                  b.storage_.value);
}

template <Curve C>
void Scalar<C>::subtract(Scalar& out, const Scalar& a, const Scalar& b) {
  detail::operate<C, detail::ScalarOperator::subtract>(out.storage_.value, a.storage_.value,
                                                       b.storage_.value);
}

template <Curve C>
void Scalar<C>::multiply(Scalar& out, const Scalar& a, const Scalar& b) {
  detail::operate<C, detail::ScalarOperator::multiply>(out.storage_.value, a.storage_.value,
                                                       b.storage_.value);
}

template <Curve C>
bool Scalar<C>::equals(const Scalar& other) const {
  return detail::scalar_routines<C>().equal(storage_.value, other.storage_.value);
}

template class Scalar<PAIREX_CURVE>;

}  // namespace pairex
