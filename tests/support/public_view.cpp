// Compiled once per curve.
#include "tests/support/public_view.hpp"

#include <array>
#include <stdexcept>

#include "core/tabulate.hpp"
#include "pairex.hpp"
#include "tests/support/registry.hpp"

namespace pairex::test {
namespace {

using C = PAIREX_CURVE;
using S = Scalar<C>;

template <std::regular T>
T& as(Value& value) {
  return std::any_cast<T&>(value);
}

template <std::regular T>
const T& as(const Value& value) {
  return std::any_cast<const T&>(value);
}

template <std::regular T>
void describe(TypeView& view) {
  view.neutral = [] { return Value(T()); };
  view.equal = [](const Value& a, const Value& b) { return as<T>(a) == as<T>(b); };
  if constexpr (std::same_as<T, Gt<C>>) {
    view.combine = [](Value& a, const Value& b) { as<T>(a) *= as<T>(b); };
    view.remove = [](Value& a, const Value& b) { as<T>(a) /= as<T>(b); };
    view.assign_opposite = [](Value& a, const Value& b) { as<T>(a) = as<T>(b).inverse(); };
  } else {
    view.combine = [](Value& a, const Value& b) { as<T>(a) += as<T>(b); };
    view.remove = [](Value& a, const Value& b) { as<T>(a) -= as<T>(b); };
    view.assign_opposite = [](Value& a, const Value& b) { as<T>(a) = -as<T>(b); };
  }

  view.encode = [](const Value& a) {
    const typename T::Bytes bytes = as<T>(a).encode();
    return Bytes(bytes.begin(), bytes.end());
  };
  view.decode = [](ByteSpan bytes) { return Value(T::decode(bytes)); };
  view.try_decode = [](ByteSpan bytes) {
    const std::optional<T> decoded = T::try_decode(bytes);
    return decoded ? std::optional(Value(*decoded)) : std::nullopt;
  };
  view.round_trip = [](Value& a) {
    const detail::Wiped<typename T::Bytes> bytes{as<T>(a).encode()};
    as<T>(a) = T::decode(bytes.value);
  };
  view.memory = [](Value& a) -> std::span<std::byte> {
    return std::as_writable_bytes(std::span(&as<T>(a), 1));
  };
}

ScalarView scalar_view() {
  ScalarView view{};
  describe<S>(view);
  view.is_neutral = [](const Value& a) { return as<S>(a).is_zero(); };
  view.multiply = [](Value& a, const Value& b) { as<S>(a) *= as<S>(b); };
  view.divide = [](Value& a, const Value& b) { as<S>(a) /= as<S>(b); };
  view.assign_inverse = [](Value& a, const Value& b) { as<S>(a) = as<S>(b).inverse(); };

  view.from_signed = [](std::int64_t n) { return Value(S(n)); };
  view.from_unsigned = [](std::uint64_t n) { return Value(S(n)); };
  view.from_wide_bytes = [](ByteSpan bytes) { return Value(S::from_wide_bytes(bytes)); };
  view.parse = [](std::string_view text) { return Value(S::parse(text)); };
  view.random = [] { return Value(S::random()); };
  view.random_from = [](ByteSpan bytes) {
    return Value(S::random([&](std::span<std::uint8_t> out) {
      for (std::size_t i = 0; i < out.size(); ++i) out[i] = bytes[i % bytes.size()];
    }));
  };
  return view;
}

template <GroupElement E>
GroupView group_view(const char* name) {
  GroupView view{};
  describe<E>(view);
  view.name = name;
  view.group = E::group;
  view.generator = [] { return Value(E::generator()); };
  view.is_neutral = [](const Value& a) { return as<E>(a).is_identity(); };
  if constexpr (E::group == Group::gt) {
    view.raise = [](Value& a, const Value& s) { as<E>(a) = as<E>(a).pow(as<S>(s)); };
  } else {
    view.raise = [](Value& a, const Value& s) { as<E>(a) *= as<S>(s); };
  }

  view.coefficients = [](const Value& a) {
    Bytes bytes;
    for (const Coefficient<C>& c : as<E>(a).coefficients()) {
      for (const std::uint8_t byte : c) bytes.push_back(byte);
    }
    return bytes;
  };
  view.from_coefficients = [](ByteSpan bytes) {
    typename E::Coefficients list{};
    if (bytes.size() != sizeof list) throw std::length_error("wrong number of coefficients");
    auto next = bytes.begin();
    for (Coefficient<C>& c : list) {
      for (std::uint8_t& byte : c) byte = *next++;
    }
    return Value(E::from_coefficients(list));
  };
  return view;
}

/// The group, with its law and its powers taken through another model.
template <GroupElement E, Model M>
GroupView model_view(GroupView view) {
  view.name += ", " + std::string(name(M));
  view.combine = [](Value& a, const Value& b) {
    as<E>(a) = (to_model<M>(as<E>(a)) + to_model<M>(as<E>(b))).point();
  };
  view.remove = [](Value& a, const Value& b) {
    as<E>(a) = (to_model<M>(as<E>(a)) - to_model<M>(as<E>(b))).point();
  };
  view.assign_opposite = [](Value& a, const Value& b) {
    as<E>(a) = (-to_model<M>(as<E>(b))).point();
  };
  view.equal = [](const Value& a, const Value& b) {
    return to_model<M>(as<E>(a)) == to_model<M>(as<E>(b));
  };
  view.raise = [](Value& a, const Value& s) { as<E>(a) = multiply<M>(as<S>(s), as<E>(a)); };
  return view;
}

std::vector<GroupView> group_views() {
  std::vector views{group_view<G1<C>>("G1"), group_view<G2<C>>("G2"), group_view<Gt<C>>("GT")};
  detail::for_each_index<models.size()>([&]<std::size_t I>(detail::Index<I>) {
    if constexpr (HasModel<G1<C>, models[I]> && C::models_g1.size() > 1) {
      views.push_back(model_view<G1<C>, models[I]>(views[0]));
    }
    if constexpr (HasModel<G2<C>, models[I]> && C::models_g2.size() > 1) {
      views.push_back(model_view<G2<C>, models[I]>(views[1]));
    }
  });
  return views;
}

template <GroupElement E>
std::array<E, CurveView::max_pairs> side_by_side(std::span<const Value> values) {
  std::array<E, CurveView::max_pairs> elements;
  for (std::size_t i = 0; i < values.size(); ++i) elements.at(i) = as<E>(values[i]);
  return elements;
}

void assign_pair(Value& result, const Value& p, const Value& q) {
  as<Gt<C>>(result) = pair(as<G1<C>>(p), as<G2<C>>(q));
}

void assign_pair_product(Value& result, std::span<const Value> p, std::span<const Value> q) {
  const auto left = side_by_side<G1<C>>(p);
  const auto right = side_by_side<G2<C>>(q);
  as<Gt<C>>(result) =
      pair_product(std::span(left).first(p.size()), std::span(right).first(q.size()));
}

[[maybe_unused]] const bool is_enrolled =
    enrol(CurveView{.name = std::string(C::name),
                    .family = C::family,
                    .pairing_power = std::string(C::pairing_power),
                    .scalars = scalar_view(),
                    .groups = group_views(),
                    .pair = assign_pair,
                    .pair_product = assign_pair_product});

}  // namespace
}  // namespace pairex::test
