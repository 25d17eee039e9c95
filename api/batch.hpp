// Many independent operations at once. Each gives what the single call would, in constant time, and
// `ifma` runs eight side by side and `avx2` four. Lists of different lengths throw `Error`.
#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include "../core/threads.hpp"
#include "element.hpp"
#include "encodings.hpp"

namespace pairex {
namespace detail::inline api {

/// Messages or encodings side by side in memory.
template <class R>
concept ByteViewRange = std::convertible_to<const ItemOf<R>&, ByteView>;

using ByteViews = FunctionRef<ByteView, std::size_t>;

template <GroupElement E>
struct BatchCalls {
  using Elements = std::span<const E>;
  static std::vector<E> pow(Elements bases, ScalarsFor<E> scalars, Threads threads);
  static std::vector<E> pow_of_one(const E& base, ScalarsFor<E> scalars, Threads threads);
  static std::vector<E> hash(std::size_t count, ByteViews at, ByteView tag, Threads threads)
    requires(E::group != Group::gt);
  static std::vector<typename E::Bytes> encode(Elements elements, Threads threads);
  static std::vector<typename E::Coefficients> coefficients(Elements elements, Threads threads);
};

template <GroupElement E>
struct LoadingCalls {
  /// Reads at least one item, from that index on, into the front of the span, and returns how many.
  /// It throws `Error` if the first is refused, and does not test membership.
  using Reader = FunctionRef<std::size_t, std::span<E>, std::size_t>;
  static std::vector<E> members(std::size_t count, Reader read, Threads threads);
  /// No encoding stands for the default one.
  static std::vector<E> decode(std::optional<Encoding> encoding, std::size_t count, ByteViews at,
                               Threads threads);
};

template <GroupElement E, ByteViewRange R>
std::vector<E> decode_all(std::optional<Encoding> encoding, const R& encodings, Threads threads) {
  const auto at = [&](std::size_t i) { return ByteView(std::span(encodings)[i]); };
  return LoadingCalls<E>::decode(encoding, std::span(encodings).size(), at, threads);
}

template <Curve C>
std::vector<Gt<C>> batch_pair(std::span<const G1<C>> p, std::span<const G2<C>> q, Threads threads);

}  // namespace detail::inline api

template <detail::ElementRange R, GroupElement E = detail::ElementOf<R>>
[[nodiscard]] std::vector<E> batch_pow(const R& bases, detail::ScalarsFor<E> scalars,
                                       Threads threads = {}) {
  return detail::BatchCalls<E>::pow(bases, scalars, threads);
}

/// The powers of one base. A long list gets a fixed-base table.
template <GroupElement E>
[[nodiscard]] std::vector<E> batch_pow(const E& base, detail::ScalarsFor<E> scalars,
                                       Threads threads = {}) {
  return detail::BatchCalls<E>::pow_of_one(base, scalars, threads);
}

template <detail::ElementRange P, Curve C = typename detail::ElementOf<P>::curve>
  requires std::same_as<detail::ElementOf<P>, G1<C>>
[[nodiscard]] std::vector<Gt<C>> batch_pair(
    const P& p, detail::ListOf<G2<typename detail::ElementOf<P>::curve>> q, Threads threads = {}) {
  return detail::batch_pair<C>(p, q, threads);
}

/// Throws `Error` with the index and the fault of the first encoding that is refused. A long list
/// is tested for membership as a whole, which misses a non-member with a chance of at most 2^-128.
template <GroupElement E, detail::ByteViewRange R = std::initializer_list<ByteView>>
[[nodiscard]] std::vector<E> batch_decode(const R& encodings, Threads threads = {}) {
  return detail::decode_all<E>({}, encodings, threads);
}

/// The same for `decode<F, E>`.
template <Encoding F, detail::HasEncoding<F> E,
          detail::ByteViewRange R = std::initializer_list<ByteView>>
[[nodiscard]] std::vector<E> batch_decode(const R& encodings, Threads threads = {}) {
  return detail::decode_all<E>(F, encodings, threads);
}

template <GroupElement E, detail::ByteViewRange R = std::initializer_list<ByteView>>
  requires(E::group != Group::gt)
[[nodiscard]] std::vector<E> batch_hash(const R& messages, ByteView tag, Threads threads = {}) {
  const auto at = [&](std::size_t i) { return ByteView(std::span(messages)[i]); };
  return detail::BatchCalls<E>::hash(std::span(messages).size(), at, tag, threads);
}

// These two normalise points with shared inversions.

template <detail::ElementRange R, GroupElement E = detail::ElementOf<R>>
[[nodiscard]] std::vector<typename E::Bytes> batch_encode(const R& elements, Threads threads = {}) {
  return detail::BatchCalls<E>::encode(elements, threads);
}

template <detail::ElementRange R, GroupElement E = detail::ElementOf<R>>
[[nodiscard]] std::vector<typename E::Coefficients> batch_coefficients(const R& elements,
                                                                       Threads threads = {}) {
  return detail::BatchCalls<E>::coefficients(elements, threads);
}

// The same for braced lists of elements.

template <GroupElement E>
[[nodiscard]] std::vector<E> batch_pow(std::initializer_list<E> bases,
                                       detail::ScalarsFor<E> scalars, Threads threads = {}) {
  return batch_pow(std::span(bases), scalars, threads);
}

template <Curve C>
[[nodiscard]] std::vector<Gt<C>> batch_pair(std::initializer_list<G1<C>> p,
                                            std::type_identity_t<detail::ListOf<G2<C>>> q,
                                            Threads threads = {}) {
  return detail::batch_pair<C>(p, q, threads);
}

template <GroupElement E>
[[nodiscard]] auto batch_encode(std::initializer_list<E> elements, Threads threads = {}) {
  return batch_encode(std::span(elements), threads);
}

template <GroupElement E>
[[nodiscard]] auto batch_coefficients(std::initializer_list<E> elements, Threads threads = {}) {
  return batch_coefficients(std::span(elements), threads);
}

}  // namespace pairex
