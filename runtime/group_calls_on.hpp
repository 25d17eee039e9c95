// Implements `GroupCalls` by the public calls.
#pragma once

#include <string>
#include <type_traits>

#include "api/batch.hpp"
#include "api/encodings.hpp"
#include "api/fixed_base.hpp"
#include "api/in_model.hpp"
#include "api/internal.hpp"
#include "curves/constants.hpp"
#include "groups/hash_suite.hpp"
#include "runtime/value_calls_on.hpp"

namespace pairex::detail::inline runtime {

template <Curve C, Group G>
class GroupCallsOn final : public ValueCallsOn<Element<C, G>, AnyElement> {
  using E = Element<C, G>;
  using S = Scalar<C>;
  using Base = ValueCallsOn<E, AnyElement>;
  static constexpr bool has_points = G != Group::gt;

 public:
  using Base::held;
  using Base::typed;

  const GroupFacts& facts() const final {
    using Known = std::conditional_t<G == Group::g1, typename Constants<C>::OverFp,
                                     typename Constants<C>::OverFq>;
    static constexpr GroupFacts facts{.group = G,
                                      .models = models_of<E>(),
                                      .split_dimension = split_dimension<C, G>,
                                      .coefficient_size = sizeof(Coefficient<C>),
                                      .coefficients_size = sizeof(typename E::Coefficients),
                                      .uniform_size = 2 * uniform_coordinate_size<C, G>,
                                      .map_name = UsesSswu<Known> ? "SSWU" : "SVDW"};
    return facts;
  }
  AnyElement generator() const final { return held(E::generator()); }
  AnyElement pow(const AnyElement& a, const AnyScalar& s) const final {
    return held(pairex::pow(typed(a), s.as<S>()));
  }
  AnyElement pow_short(const AnyElement& a, const AnyInteger& n) const final {
    return held(std::visit([&](const auto& value) { return pairex::pow(typed(a), value); }, n));
  }
  AnyElement pow_vartime(const AnyElement& a, const AnyScalar& s) const final {
    return held(pairex::pow_vartime(typed(a), s.as<S>()));
  }

  SecretBytes coefficients(const AnyElement& a) const final {
    const Wiped<typename E::Coefficients> all{typed(a).coefficients()};
    return copy_of(&all.value, sizeof all.value);
  }
  AnyElement from_coefficients(ByteView coefficients) const final {
    return held(E::from_coefficients(array_of<typename E::Coefficients>(coefficients).value));
  }
  SecretBytes encode_as(Encoding encoding, const AnyElement& a) const final {
    SecretBytes bytes(size_as(encoding));
    EncodingCalls<E>::encode(encoding, bytes, typed(a));
    return bytes;
  }
  AnyElement decode_as(Encoding encoding, ByteView bytes) const final {
    return held(EncodingCalls<E>::decode(encoding, size_as(encoding), bytes));
  }
  std::optional<AnyElement> try_decode_as(Encoding encoding, ByteView bytes) const final {
    return held(EncodingCalls<E>::try_decode(encoding, size_as(encoding), bytes));
  }

  AnyElement hash_nonuniform(ByteView message, ByteView tag) const final {
    if constexpr (has_points) return held(E::hash_nonuniform(message, tag));
    refuse_hashing();
  }
  AnyElement map(ByteView coefficients) const final {
    using Coordinate = std::array<Coefficient<C>, coordinate_degree<C, G>>;
    if constexpr (has_points) return held(E::map(array_of<Coordinate>(coefficients).value));
    refuse_hashing();
  }
  AnyElement from_uniform_bytes(ByteView uniform) const final {
    if (!has_points) refuse_hashing();
    require_length(uniform.size(), facts().uniform_size, "string of uniform bytes", C::name);
    return held(from_field_elements<C, G>(uniform, HashSuite<C>::field_bytes));
  }

  AnyFixedBase fixed_base(const AnyElement& base) const final {
    return AnyFixedBase([&] { return FixedBase<E>(typed(base)); });
  }
  AnyElement fixed_pow(const AnyFixedBase& base, const AnyScalar& s) const final {
    return held(base.as<FixedBase<E>>().pow(s.as<S>()));
  }
  AnyElement multi_exp(const AnyElements& bases, const AnyScalars& scalars,
                       Threads threads) const final {
    return held(pairex::multi_exp(typed(bases), scalars.as<S>(), threads));
  }
  AnyElement multi_exp_vartime(const AnyElements& bases, const AnyScalars& scalars,
                               Threads threads) const final {
    return held(pairex::multi_exp_vartime(typed(bases), scalars.as<S>(), threads));
  }

  AnyElements batch_pow(const AnyElements& bases, const AnyScalars& scalars,
                        Threads threads) const final {
    return held(pairex::batch_pow(typed(bases), scalars.as<S>(), threads));
  }
  AnyElements batch_pow_of_one(const AnyElement& base, const AnyScalars& scalars,
                               Threads threads) const final {
    return held(pairex::batch_pow(typed(base), scalars.as<S>(), threads));
  }
  AnyElements batch_decode(std::span<const ByteView> encodings, Threads threads) const final {
    return held(pairex::batch_decode<E>(encodings, threads));
  }
  AnyElements batch_decode_as(Encoding encoding, std::span<const ByteView> encodings,
                              Threads threads) const final {
    size_as(encoding);
    const auto at = [&](std::size_t i) { return encodings[i]; };
    return held(LoadingCalls<E>::decode(encoding, encodings.size(), at, threads));
  }
  AnyElements batch_hash(std::span<const ByteView> messages, ByteView tag,
                         Threads threads) const final {
    if constexpr (has_points) return held(pairex::batch_hash<E>(messages, tag, threads));
    refuse_hashing();
  }
  SecretBytes batch_encode(const AnyElements& elements, Threads threads) const final {
    return end_to_end(pairex::batch_encode(typed(elements), threads));
  }
  SecretBytes batch_coefficients(const AnyElements& elements, Threads threads) const final {
    return end_to_end(pairex::batch_coefficients(typed(elements), threads));
  }

  Model fastest_model() const final { return pairex::fastest_model<E>(); }
  AnyElement multiply(Model model, const AnyScalar& s, const AnyElement& p) const final {
    return held(ModelCalls<E>::multiply(present(model), s.as<S>(), typed(p)));
  }
  AnyElement pow_by(const Method& method, const AnyElement& a, const AnyScalar& s) const final {
    present(method.model);
    return held(power_by(method, typed(a), s.as<S>()));
  }
  AnyInModel to_model(Model model, const AnyElement& p) const final {
    if (!has_points) throw Error("GT has no curve models");
    Point point{present(model)};
    ModelCalls<E>::to_model(model, point.words.value, typed(p));
    return held_point(point);
  }
  AnyElement from_model(const AnyInModel& p) const final {
    const auto& point = p.as<Point>();
    return held(ModelCalls<E>::from_model(point.model, point.words.value));
  }
  AnyInModel add_in_model(const AnyInModel& p, const AnyInModel& q) const final {
    Point sum = p.as<Point>();
    if (sum.model != q.as<Point>().model) throw Error("the points are in different models");
    ModelCalls<E>::add(sum.model, sum.words.value, sum.words.value, q.as<Point>().words.value);
    return held_point(sum);
  }
  AnyInModel negate_in_model(const AnyInModel& p) const final {
    Point point = p.as<Point>();
    ModelCalls<E>::negate(point.model, point.words.value, point.words.value);
    return held_point(point);
  }

 private:
  /// An `InModel` whose model is a value.
  struct Point {
    Model model{};
    SecretValue<ModelStorage<C, G>> words{};
  };

  static AnyInModel held_point(const Point& point) {
    return AnyInModel([&] { return point; });
  }

  [[noreturn]] static void refuse_hashing() { throw Error("nothing hashes to GT"); }

  static Model present(Model model) {
    if (has_model<E>(model)) return model;
    throw Error("this group of " + std::string(C::name) + " has no " + std::string(name(model)) +
                " model");
  }

  static std::size_t size_as(Encoding encoding) {
    if (has_points == (encoding == Encoding::uncompressed)) return api::encoded_size<E>(encoding);
    throw Error("a " + std::string(element_name(G)) + " has no such encoding");
  }

  static SecretBytes copy_of(const void* bytes, std::size_t size) {
    SecretBytes copy(size);
    if (size > 0) copy_secret(copy.data(), bytes, size);
    return copy;
  }

  template <PlainData Array>
  static SecretBytes end_to_end(std::vector<Array> arrays) {
    SecretBytes bytes = copy_of(arrays.data(), arrays.size() * sizeof(Array));
    if (!bytes.empty()) wipe(arrays.data(), bytes.size());
    return bytes;
  }

  template <PlainData Array>
  static SecretValue<Array> array_of(ByteView bytes) {
    require_length(bytes.size(), sizeof(Array), "list of coefficients", C::name);
    SecretValue<Array> array;
    copy_secret(&array.value, bytes.data(), sizeof(Array));
    return array;
  }
};

}  // namespace pairex::detail::inline runtime
