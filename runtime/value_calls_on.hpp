// Implements `ValueCalls` and `ScalarCalls` by the public calls.
#pragma once

#include <algorithm>
#include <concepts>
#include <vector>

#include "api/bytes/transcript.hpp"
#include "api/domain.hpp"
#include "api/policy/policy.hpp"
#include "api/polynomial.hpp"
#include "core/error.hpp"
#include "groups/fault.hpp"
#include "runtime/calls.hpp"

namespace pairex::detail::inline runtime {

/// `T` is a `Scalar` or an `Element`, and `Value` is what holds it.
template <std::regular T, AnyValue Value>
class ValueCallsOn : public Value::Calls {
  using S = Scalar<typename T::curve>;
  static constexpr bool is_scalar = std::same_as<T, S>;
  static constexpr bool is_target = std::same_as<T, Gt<typename T::curve>>;

 public:
  AnyCurve curve() const final { return typename T::curve{}; }
  std::size_t encoded_size() const final { return T::encoded_size; }

  Value identity() const final { return held(T()); }
  Value combine(const Value& a, const Value& b) const final {
    if constexpr (is_scalar) {
      return {*this, [&] { return typed(a) + typed(b); }};
    } else {
      return {*this, [&] { return pairex::combine(typed(a), typed(b)); }};
    }
  }
  Value difference(const Value& a, const Value& b) const final {
    if constexpr (is_target) {
      return held(typed(a) / typed(b));
    } else {
      return held(typed(a) - typed(b));
    }
  }
  Value opposite(const Value& a) const final {
    if constexpr (is_scalar) {
      return held(-typed(a));
    } else {
      return held(pairex::inverse(typed(a)));
    }
  }
  bool equal(const Value& a, const Value& b) const final { return typed(a) == typed(b); }

  void encode(OutBytes bytes, const Value& a) const final {
    require_length(bytes.size(), T::encoded_size, "buffer", T::curve::name);
    const Wiped<typename T::Bytes> encoding{typed(a).encode()};
    copy_secret(bytes.data(), &encoding.value, bytes.size());
  }
  Value decode(ByteView bytes) const final { return held(T::decode(bytes)); }
  std::optional<Value> try_decode(ByteView bytes) const final { return held(T::try_decode(bytes)); }
  Value hash(ByteView message, ByteView tag) const final {
    if constexpr (is_target) {
      throw Error("nothing hashes to GT");
    } else {
      return held(T::hash(message, tag));
    }
  }
  std::string to_string(const Value& a) const final { return typed(a).to_string(); }
  Value parse(std::string_view text) const final { return held(T::parse(text)); }
  Value random(const Randomness& randomness) const final { return held(T::random(randomness)); }

  Value evaluate_polynomial(const AnyList<Value>& coefficients, const AnyScalar& x) const final {
    return held(pairex::evaluate_polynomial(typed(coefficients), x.as<S>()));
  }
  Value interpolate(const AnyScalars& points, const AnyList<Value>& values,
                    const AnyScalar& at) const final {
    return held(pairex::interpolate(points.as<S>(), typed(values), at.as<S>()));
  }
  void fft(const AnyDomain& domain, AnyList<Value>& values, Threads threads) const final {
    typed(domain).fft(values.template as_mutable<T>(), threads);
  }
  void inverse_fft(const AnyDomain& domain, AnyList<Value>& values, Threads threads) const final {
    typed(domain).inverse_fft(values.template as_mutable<T>(), threads);
  }
  Value evaluate(const AnyDomain& domain, const AnyList<Value>& values,
                 const AnyScalar& z) const final {
    return held(typed(domain).evaluate(typed(values), z.as<S>()));
  }
  AnyList<Value> apply(const Policy& policy, const AnyList<Value>& values) const final {
    return held(policy.apply(typed(values)));
  }

  ItemType item_type() const final { return api::item_type<T>(); }
  void write_list(ItemWriter& writer, const AnyList<Value>& list) const final {
    write_value(writer, typed(list));
  }
  AnyList<Value> read_list(ItemReader& reader) const final {
    return held(read_values<T>(reader, reader.take_count()));
  }

  std::span<std::byte> memory(Value& a) const final {
    return std::as_writable_bytes(std::span(Access::storage(a.template as<T>())));
  }

  AnyList<Value> list_of(std::size_t count, FunctionRef<const Value&, std::size_t> at) const final {
    std::vector<T> list(count);
    for (std::size_t i = 0; i < count; ++i) list[i] = typed(at(i));
    return held(std::move(list));
  }
  Value item_of(const AnyList<Value>& list, std::size_t index) const final {
    return held(typed(list)[index]);
  }

  // Between the public types and their holders.
  static const T& typed(const Value& a) { return a.template as<T>(); }
  static std::span<const T> typed(const AnyList<Value>& list) { return list.template as<T>(); }
  static const auto& typed(const AnyDomain& domain) {
    return domain.as<Domain<typename T::curve>>();
  }
  Value held(const T& a) const {
    return {*this, [&] { return a; }};
  }
  std::optional<Value> held(const std::optional<T>& a) const {
    if (!a) return {};
    return held(*a);
  }
  AnyList<Value> held(std::vector<T> list) const { return {*this, std::move(list)}; }
};

template <Curve C>
class ScalarCallsOn final : public ValueCallsOn<Scalar<C>, AnyScalar> {
  using S = Scalar<C>;
  using Base = ValueCallsOn<S, AnyScalar>;
  using Base::held;
  using Base::typed;

 public:
  AnyScalar from_signed(std::int64_t n) const final { return held(S(n)); }
  AnyScalar from_unsigned(std::uint64_t n) const final { return held(S(n)); }
  AnyScalar from_wide_bytes(ByteView bytes) const final { return held(S::from_wide_bytes(bytes)); }
  SecretBytes order() const final {
    const auto bytes = S::order();
    return {bytes.begin(), bytes.end()};
  }
  AnyScalar parse_reduced(std::string_view text) const final {
    return held(S::parse_reduced(text));
  }
  AnyScalar challenge(Transcript& transcript, ByteView label) const final {
    return held(transcript.challenge<C>(label));
  }

  AnyScalar multiply(const AnyScalar& a, const AnyScalar& b) const final {
    return held(typed(a) * typed(b));
  }
  AnyScalar divide(const AnyScalar& a, const AnyScalar& b) const final {
    return held(typed(a) / typed(b));
  }
  AnyScalar inverse(const AnyScalar& a) const final { return held(typed(a).inverse()); }
  AnyScalar inverse_or_zero(const AnyScalar& a) const final {
    return held(typed(a).inverse_or_zero());
  }
  AnyScalar pow_signed(const AnyScalar& a, std::int64_t n) const final {
    return held(typed(a).pow(n));
  }
  AnyScalar pow_unsigned(const AnyScalar& a, std::uint64_t n) const final {
    return held(typed(a).pow(n));
  }
  AnyScalar pow(const AnyScalar& a, const AnyScalar& exponent) const final {
    return held(typed(a).pow(typed(exponent)));
  }
  AnyScalar pow_bytes(const AnyScalar& a, ByteView exponent) const final {
    return held(typed(a).pow(exponent));
  }
  std::optional<AnyScalar> sqrt(const AnyScalar& a) const final { return held(typed(a).sqrt()); }
  void add_to(AnyScalar& a, const AnyScalar& b) const final { a.as<S>() += typed(b); }
  void subtract_from(AnyScalar& a, const AnyScalar& b) const final { a.as<S>() -= typed(b); }
  void multiply_by(AnyScalar& a, const AnyScalar& b) const final { a.as<S>() *= typed(b); }
  void divide_by(AnyScalar& a, const AnyScalar& b) const final { a.as<S>() /= typed(b); }

  AnyScalars batch_inverse(const AnyScalars& values) const final {
    return held(pairex::batch_inverse(typed(values)));
  }
  AnyScalars batch_inverse_or_zero(const AnyScalars& values) const final {
    return held(pairex::batch_inverse_or_zero(typed(values)));
  }
  AnyScalars powers(const AnyScalar& x, std::size_t count) const final {
    return held(pairex::powers(typed(x), count));
  }
  AnyScalars lagrange_coefficients(const AnyScalars& points, const AnyScalar& at) const final {
    return held(pairex::lagrange_coefficients(typed(points), typed(at)));
  }
  AnyScalar inner_product(const AnyScalars& a, const AnyScalars& b) const final {
    return held(pairex::inner_product(typed(a), typed(b)));
  }
  AnyScalars batch_evaluate(const AnyScalars& f, const AnyScalars& points) const final {
    return held(pairex::batch_evaluate(typed(f), typed(points)));
  }
  AnyScalars multiply_polynomials(const AnyScalars& f, const AnyScalars& g) const final {
    return held(pairex::multiply_polynomials(typed(f), typed(g)));
  }
  std::array<AnyScalars, 2> divide_polynomials(const AnyScalars& f,
                                               const AnyScalars& g) const final {
    auto [quotient, remainder] = pairex::divide_polynomials(typed(f), typed(g));
    return {held(std::move(quotient)), held(std::move(remainder))};
  }
  AnyScalars vanishing_polynomial(const AnyScalars& points) const final {
    return held(pairex::vanishing_polynomial(typed(points)));
  }

  std::size_t largest_domain() const final { return Domain<C>::largest_size(); }
  AnyDomain domain(std::size_t size) const final {
    return AnyDomain([&] { return Domain<C>(size); });
  }
  AnyDomain coset(const AnyDomain& domain, const std::optional<AnyScalar>& shift) const final {
    return AnyDomain(
        [&] { return shift ? typed(domain).coset(typed(*shift)) : typed(domain).coset(); });
  }
  AnyScalar element(const AnyDomain& domain, std::size_t i) const final {
    return held(typed(domain).element(i));
  }
  AnyScalars elements(const AnyDomain& domain) const final {
    return held(typed(domain).elements());
  }
  AnyScalar vanishing(const AnyDomain& domain, const AnyScalar& z) const final {
    return held(typed(domain).vanishing(typed(z)));
  }
  AnyScalars lagrange_coefficients(const AnyDomain& domain, const AnyScalar& z) const final {
    return held(typed(domain).lagrange_coefficients(typed(z)));
  }

  std::vector<AnyScalars> matrix(const Policy& policy) const final {
    std::vector<AnyScalars> rows;
    rows.reserve(policy.rows());
    for (auto& row : policy.matrix<C>()) rows.emplace_back(*this, std::move(row));
    return rows;
  }
  AnyScalars share(const Policy& policy, const AnyScalar& secret,
                   const Randomness& randomness) const final {
    return held(policy.share(typed(secret), randomness));
  }
  std::optional<AnyPolicySolution> solve(const Policy& policy,
                                         std::span<const std::string> attributes) const final {
    auto solution = policy.solve<C>(attributes);
    if (!solution) return {};
    return AnyPolicySolution{std::move(solution->rows), held(std::move(solution->coefficients))};
  }
};

}  // namespace pairex::detail::inline runtime
