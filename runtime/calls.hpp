// Every public call, for a curve that is chosen at run time. Through these, the protocols, the
// command, the benchmarks and the tests are compiled once for all curves. Each call does what the
// public one of the same name does. Where that one would not compile, as in hashing to GT, this one
// throws `Error`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "api/bytes/framing.hpp"
#include "core/byte_view.hpp"
#include "core/expand_message.hpp"
#include "core/function_ref.hpp"
#include "core/random.hpp"
#include "core/threads.hpp"
#include "groups/encoding.hpp"
#include "groups/method.hpp"
#include "runtime/values.hpp"

namespace pairex {
class Policy;
class SymmetricKey;
class Transcript;
}  // namespace pairex

namespace pairex::detail::inline runtime {

using OutBytes = std::span<std::uint8_t>;
using AnyInteger = std::variant<std::int8_t, std::int32_t, std::int64_t, std::uint64_t>;

struct AnyPolicySolution {
  std::vector<std::size_t> rows;
  AnyScalars coefficients;
};

// NOLINTBEGIN(cppcoreguidelines-special-member-functions): each object is a constant

/// What scalars and the three groups have in common. For scalars the group law is addition.
template <AnyValue Value>
class ValueCalls {
 public:
  [[nodiscard]] virtual AnyCurve curve() const = 0;
  [[nodiscard]] virtual std::size_t encoded_size() const = 0;

  [[nodiscard]] virtual Value identity() const = 0;
  [[nodiscard]] virtual Value combine(const Value& a, const Value& b) const = 0;
  /// a - b, or in GT a / b.
  [[nodiscard]] virtual Value difference(const Value& a, const Value& b) const = 0;
  /// -a, or in GT the inverse.
  [[nodiscard]] virtual Value opposite(const Value& a) const = 0;
  [[nodiscard]] virtual bool equal(const Value& a, const Value& b) const = 0;

  /// Fills `encoded_size` bytes.
  virtual void encode(OutBytes bytes, const Value& a) const = 0;
  [[nodiscard]] virtual Value decode(ByteView bytes) const = 0;
  [[nodiscard]] virtual std::optional<Value> try_decode(ByteView bytes) const = 0;
  [[nodiscard]] virtual Value hash(ByteView message, ByteView tag) const = 0;
  [[nodiscard]] virtual std::string to_string(const Value& a) const = 0;
  [[nodiscard]] virtual Value parse(std::string_view text) const = 0;
  [[nodiscard]] virtual Value random(const Randomness& randomness) const = 0;

  [[nodiscard]] virtual Value evaluate_polynomial(const AnyList<Value>& coefficients,
                                                  const AnyScalar& x) const = 0;
  [[nodiscard]] virtual Value interpolate(const AnyScalars& points, const AnyList<Value>& values,
                                          const AnyScalar& at) const = 0;
  virtual void fft(const AnyDomain& domain, AnyList<Value>& values, Threads threads) const = 0;
  virtual void inverse_fft(const AnyDomain& domain, AnyList<Value>& values,
                           Threads threads) const = 0;
  [[nodiscard]] virtual Value evaluate(const AnyDomain& domain, const AnyList<Value>& values,
                                       const AnyScalar& z) const = 0;
  [[nodiscard]] virtual AnyList<Value> apply(const Policy& policy,
                                             const AnyList<Value>& values) const = 0;

  // For `serialize` and `deserialize`.
  [[nodiscard]] virtual ItemType item_type() const = 0;
  virtual void write_list(ItemWriter& writer, const AnyList<Value>& list) const = 0;
  [[nodiscard]] virtual AnyList<Value> read_list(ItemReader& reader) const = 0;

  /// The words of a value in place, for checks that mark or replace a secret.
  [[nodiscard]] virtual std::span<std::byte> memory(Value& a) const = 0;

  // For `AnyList`.
  [[nodiscard]] virtual AnyList<Value> list_of(std::size_t count,
                                               FunctionRef<const Value&, std::size_t> at) const = 0;
  [[nodiscard]] virtual Value item_of(const AnyList<Value>& list, std::size_t index) const = 0;

 protected:
  ~ValueCalls() = default;
};

class ScalarCalls : public ValueCalls<AnyScalar> {
 public:
  [[nodiscard]] virtual AnyScalar from_signed(std::int64_t n) const = 0;
  [[nodiscard]] virtual AnyScalar from_unsigned(std::uint64_t n) const = 0;
  [[nodiscard]] virtual AnyScalar from_wide_bytes(ByteView bytes) const = 0;
  [[nodiscard]] virtual SecretBytes order() const = 0;
  [[nodiscard]] virtual AnyScalar parse_reduced(std::string_view text) const = 0;
  [[nodiscard]] virtual AnyScalar challenge(Transcript& transcript, ByteView label) const = 0;

  [[nodiscard]] virtual AnyScalar multiply(const AnyScalar& a, const AnyScalar& b) const = 0;
  [[nodiscard]] virtual AnyScalar divide(const AnyScalar& a, const AnyScalar& b) const = 0;
  [[nodiscard]] virtual AnyScalar inverse(const AnyScalar& a) const = 0;
  [[nodiscard]] virtual AnyScalar inverse_or_zero(const AnyScalar& a) const = 0;
  [[nodiscard]] virtual AnyScalar pow_signed(const AnyScalar& a, std::int64_t n) const = 0;
  [[nodiscard]] virtual AnyScalar pow_unsigned(const AnyScalar& a, std::uint64_t n) const = 0;
  [[nodiscard]] virtual AnyScalar pow(const AnyScalar& a, const AnyScalar& exponent) const = 0;
  [[nodiscard]] virtual AnyScalar pow_bytes(const AnyScalar& a, ByteView exponent) const = 0;
  [[nodiscard]] virtual std::optional<AnyScalar> sqrt(const AnyScalar& a) const = 0;
  // +=, -=, *= and /=.
  virtual void add_to(AnyScalar& a, const AnyScalar& b) const = 0;
  virtual void subtract_from(AnyScalar& a, const AnyScalar& b) const = 0;
  virtual void multiply_by(AnyScalar& a, const AnyScalar& b) const = 0;
  virtual void divide_by(AnyScalar& a, const AnyScalar& b) const = 0;

  [[nodiscard]] virtual AnyScalars batch_inverse(const AnyScalars& values) const = 0;
  [[nodiscard]] virtual AnyScalars batch_inverse_or_zero(const AnyScalars& values) const = 0;
  [[nodiscard]] virtual AnyScalars powers(const AnyScalar& x, std::size_t count) const = 0;
  [[nodiscard]] virtual AnyScalars lagrange_coefficients(const AnyScalars& points,
                                                         const AnyScalar& at) const = 0;
  [[nodiscard]] virtual AnyScalar inner_product(const AnyScalars& a, const AnyScalars& b) const = 0;
  [[nodiscard]] virtual AnyScalars batch_evaluate(const AnyScalars& f,
                                                  const AnyScalars& points) const = 0;
  [[nodiscard]] virtual AnyScalars multiply_polynomials(const AnyScalars& f,
                                                        const AnyScalars& g) const = 0;
  /// The quotient and the remainder.
  [[nodiscard]] virtual std::array<AnyScalars, 2> divide_polynomials(const AnyScalars& f,
                                                                     const AnyScalars& g) const = 0;
  [[nodiscard]] virtual AnyScalars vanishing_polynomial(const AnyScalars& points) const = 0;

  // `Domain` and its members.
  [[nodiscard]] virtual std::size_t largest_domain() const = 0;
  [[nodiscard]] virtual AnyDomain domain(std::size_t size) const = 0;
  [[nodiscard]] virtual AnyDomain coset(const AnyDomain& domain,
                                        const std::optional<AnyScalar>& shift) const = 0;
  [[nodiscard]] virtual AnyScalar element(const AnyDomain& domain, std::size_t i) const = 0;
  [[nodiscard]] virtual AnyScalars elements(const AnyDomain& domain) const = 0;
  [[nodiscard]] virtual AnyScalar vanishing(const AnyDomain& domain, const AnyScalar& z) const = 0;
  [[nodiscard]] virtual AnyScalars lagrange_coefficients(const AnyDomain& domain,
                                                         const AnyScalar& z) const = 0;

  // The members of `Policy` that need a curve.
  [[nodiscard]] virtual std::vector<AnyScalars> matrix(const Policy& policy) const = 0;
  [[nodiscard]] virtual AnyScalars share(const Policy& policy, const AnyScalar& secret,
                                         const Randomness& randomness) const = 0;
  [[nodiscard]] virtual std::optional<AnyPolicySolution> solve(
      const Policy& policy, std::span<const std::string> attributes) const = 0;

 protected:
  ~ScalarCalls() = default;
};

struct GroupFacts {
  Group group;
  std::span<const Model> models;
  std::size_t split_dimension;
  /// The bytes of one coefficient, and of all that `coefficients` gives.
  std::size_t coefficient_size, coefficients_size;
  /// How many bytes `hash` takes from `expand_message_xmd`.
  std::size_t uniform_size;
  /// As in the name of a suite of RFC 9380.
  std::string_view map_name;
};

/// Lists of coefficients or encodings are their bytes end to end.
class GroupCalls : public ValueCalls<AnyElement> {
 public:
  [[nodiscard]] virtual const GroupFacts& facts() const = 0;
  [[nodiscard]] virtual AnyElement generator() const = 0;
  [[nodiscard]] virtual AnyElement pow(const AnyElement& a, const AnyScalar& s) const = 0;
  [[nodiscard]] virtual AnyElement pow_short(const AnyElement& a, const AnyInteger& n) const = 0;
  [[nodiscard]] virtual AnyElement pow_vartime(const AnyElement& a, const AnyScalar& s) const = 0;

  [[nodiscard]] virtual SecretBytes coefficients(const AnyElement& a) const = 0;
  [[nodiscard]] virtual AnyElement from_coefficients(ByteView coefficients) const = 0;
  [[nodiscard]] virtual SecretBytes encode_as(Encoding encoding, const AnyElement& a) const = 0;
  [[nodiscard]] virtual AnyElement decode_as(Encoding encoding, ByteView bytes) const = 0;
  [[nodiscard]] virtual std::optional<AnyElement> try_decode_as(Encoding encoding,
                                                                ByteView bytes) const = 0;

  [[nodiscard]] virtual AnyElement hash_nonuniform(ByteView message, ByteView tag) const = 0;
  [[nodiscard]] virtual AnyElement map(ByteView coefficients) const = 0;
  /// Completes `hash` from the bytes that `expand_message_xmd` gave, for a message that is
  /// streamed.
  [[nodiscard]] virtual AnyElement from_uniform_bytes(ByteView uniform) const = 0;

  [[nodiscard]] virtual AnyFixedBase fixed_base(const AnyElement& base) const = 0;
  [[nodiscard]] virtual AnyElement fixed_pow(const AnyFixedBase& base,
                                             const AnyScalar& s) const = 0;
  [[nodiscard]] virtual AnyElement multi_exp(const AnyElements& bases, const AnyScalars& scalars,
                                             Threads threads) const = 0;
  [[nodiscard]] virtual AnyElement multi_exp_vartime(const AnyElements& bases,
                                                     const AnyScalars& scalars,
                                                     Threads threads) const = 0;

  [[nodiscard]] virtual AnyElements batch_pow(const AnyElements& bases, const AnyScalars& scalars,
                                              Threads threads) const = 0;
  [[nodiscard]] virtual AnyElements batch_pow_of_one(const AnyElement& base,
                                                     const AnyScalars& scalars,
                                                     Threads threads) const = 0;
  [[nodiscard]] virtual AnyElements batch_decode(std::span<const ByteView> encodings,
                                                 Threads threads) const = 0;
  [[nodiscard]] virtual AnyElements batch_decode_as(Encoding encoding,
                                                    std::span<const ByteView> encodings,
                                                    Threads threads) const = 0;
  [[nodiscard]] virtual AnyElements batch_hash(std::span<const ByteView> messages, ByteView tag,
                                               Threads threads) const = 0;
  [[nodiscard]] virtual SecretBytes batch_encode(const AnyElements& elements,
                                                 Threads threads) const = 0;
  [[nodiscard]] virtual SecretBytes batch_coefficients(const AnyElements& elements,
                                                       Threads threads) const = 0;

  [[nodiscard]] virtual Model fastest_model() const = 0;
  [[nodiscard]] virtual AnyElement multiply(Model model, const AnyScalar& s,
                                            const AnyElement& p) const = 0;
  /// Exponentiates with those very windows, for tuning. They must suit `split_dimension`.
  [[nodiscard]] virtual AnyElement pow_by(const Method& method, const AnyElement& a,
                                          const AnyScalar& s) const = 0;
  [[nodiscard]] virtual AnyInModel to_model(Model model, const AnyElement& p) const = 0;
  [[nodiscard]] virtual AnyElement from_model(const AnyInModel& p) const = 0;
  [[nodiscard]] virtual AnyInModel add_in_model(const AnyInModel& p, const AnyInModel& q) const = 0;
  [[nodiscard]] virtual AnyInModel negate_in_model(const AnyInModel& p) const = 0;

 protected:
  ~GroupCalls() = default;
};

/// The constants of a `Curve`.
struct CurveFacts {
  std::string_view name;
  Family family;
  unsigned security_bits, embedding_degree, field_bits, order_bits;
  std::string_view pairing_power;
  Hash hash;
};

/// The points of G1 pair in turn with the points in `q`, and then with those in `prepared`.
struct AnyPairs {
  std::span<const AnyElement> p, q;
  std::span<const AnyPreparedG2> prepared{};
};

class CurveCalls {
 public:
  static const CurveCalls& of(AnyCurve curve) { return *curve.calls_; }

  [[nodiscard]] virtual const CurveFacts& facts() const = 0;
  [[nodiscard]] virtual const ScalarCalls& scalars() const = 0;
  [[nodiscard]] virtual const GroupCalls& group(Group which) const = 0;

  [[nodiscard]] virtual AnyElement pair(const AnyElement& p, const AnyElement& q) const = 0;
  [[nodiscard]] virtual AnyElement pair_textbook(const AnyElement& p,
                                                 const AnyElement& q) const = 0;
  [[nodiscard]] virtual AnyPreparedG2 prepare(const AnyElement& q) const = 0;
  [[nodiscard]] virtual AnyElement pair_product(const AnyPairs& pairs, Threads threads) const = 0;
  [[nodiscard]] virtual AnyElements batch_pair(const AnyElements& p, const AnyElements& q,
                                               Threads threads) const = 0;

  [[nodiscard]] virtual AnyMillerValue miller_loop(const AnyPairs& pairs,
                                                   Threads threads) const = 0;
  [[nodiscard]] virtual AnyMillerValue multiply(const AnyMillerValue& f,
                                                const AnyMillerValue& g) const = 0;
  [[nodiscard]] virtual AnyElement final_exponentiation(const AnyMillerValue& f) const = 0;

  [[nodiscard]] virtual SymmetricKey symmetric_key(const AnyElement& secret,
                                                   ByteView tag) const = 0;

 protected:
  ~CurveCalls() = default;
};

// NOLINTEND(cppcoreguidelines-special-member-functions)

inline const CurveCalls& calls_of(AnyCurve curve) { return CurveCalls::of(curve); }
inline const ScalarCalls& scalars_of(AnyCurve curve) { return calls_of(curve).scalars(); }
inline const GroupCalls& group_of(AnyCurve curve, Group group) {
  return calls_of(curve).group(group);
}

/// The suite of RFC 9380 that `hash` follows, such as "BLS12381G1_XMD:SHA-256_SSWU_RO_".
[[nodiscard]] std::string suite_name(AnyCurve curve, Group group);

/// In the order of `Curves`. A program that calls this links every curve.
[[nodiscard]] std::span<const AnyCurve> all_curves();

}  // namespace pairex::detail::inline runtime
