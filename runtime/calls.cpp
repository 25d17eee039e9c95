// The members and operators of the values, which pass each call to their curve.
#include "runtime/calls.hpp"

#include "core/error.hpp"

namespace pairex {

std::string_view AnyCurve::name() const { return calls_->facts().name; }

unsigned AnyCurve::security_bits() const { return calls_->facts().security_bits; }

namespace detail::inline runtime {
namespace {

template <AnyValue Value>
SecretBytes encoded(const Value& a) {
  SecretBytes bytes(a.calls().encoded_size());
  a.calls().encode(bytes, a);
  return bytes;
}

template <AnyValue Value>
AnyList<Value> list_from(std::span<const Value> values) {
  if (values.empty()) return {};
  return values[0].calls().list_of(values.size(),
                                   [&](std::size_t i) -> const Value& { return values[i]; });
}

}  // namespace

void refuse_other_type() { throw Error("a value of another curve or group was given"); }

AnyCurve AnyScalar::curve() const { return calls_->curve(); }
SecretBytes AnyScalar::encode() const { return encoded(*this); }
AnyScalar AnyScalar::inverse() const { return calls_->inverse(*this); }
bool AnyScalar::is_zero() const { return *this == calls_->identity(); }

AnyScalar operator+(const AnyScalar& a, const AnyScalar& b) { return a.calls_->combine(a, b); }
AnyScalar operator-(const AnyScalar& a, const AnyScalar& b) { return a.calls_->difference(a, b); }
AnyScalar operator*(const AnyScalar& a, const AnyScalar& b) { return a.calls_->multiply(a, b); }
AnyScalar operator/(const AnyScalar& a, const AnyScalar& b) { return a.calls_->divide(a, b); }
AnyScalar operator-(const AnyScalar& a) { return a.calls_->opposite(a); }
bool operator==(const AnyScalar& a, const AnyScalar& b) { return a.calls_->equal(a, b); }

AnyCurve AnyElement::curve() const { return calls_->curve(); }
Group AnyElement::group() const { return calls_->facts().group; }
SecretBytes AnyElement::encode() const { return encoded(*this); }
bool AnyElement::is_identity() const { return *this == calls_->identity(); }

bool operator==(const AnyElement& a, const AnyElement& b) { return a.calls_->equal(a, b); }
AnyElement combine(const AnyElement& a, const AnyElement& b) { return a.calls().combine(a, b); }
AnyElement inverse(const AnyElement& a) { return a.calls().opposite(a); }
AnyElement pow(const AnyElement& a, const AnyScalar& s) { return a.calls().pow(a, s); }

template <AnyValue Value>
AnyList<Value>::AnyList(std::span<const Value> values) : AnyList(list_from(values)) {}

template <AnyValue Value>
Value AnyList<Value>::operator[](std::size_t index) const {
  if (index >= size_) throw Error("the list has no item " + std::to_string(index));
  return calls_->item_of(*this, index);
}

template <AnyValue Value>
std::vector<Value> AnyList<Value>::values() const {
  std::vector<Value> all;
  all.reserve(size_);
  for (std::size_t i = 0; i < size_; ++i) all.push_back((*this)[i]);
  return all;
}

template class AnyList<AnyScalar>;
template class AnyList<AnyElement>;

std::string suite_name(AnyCurve curve, Group group) {
  std::string name;
  for (const char c : curve.name()) {
    if (c != '-') name += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }
  name += group == Group::g1 ? "G1" : "G2";
  name += calls_of(curve).facts().hash == Hash::sha256 ? "_XMD:SHA-256_" : "_XMD:SHA-512_";
  return name + std::string(group_of(curve, group).facts().map_name) + "_RO_";
}

}  // namespace detail::inline runtime
}  // namespace pairex
