#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "../core/bit_reversal.hpp"
#include "../core/threads.hpp"
#include "multi_exp.hpp"
#include "scalar_lists.hpp"

namespace pairex {
namespace detail::inline api {

template <Curve C>
struct RootsOfUnity;

/// Scalars or elements of that curve, side by side in memory.
template <class R, class C>
concept ValuesOn = ValueRange<R> && std::same_as<typename ItemOf<R>::curve, C>;

template <class R, class C>
concept MutableValuesOn = MutableRange<R> && ValuesOn<std::remove_cvref_t<R>, C>;

}  // namespace detail::inline api

/// The n-th roots of unity modulo r, for a power of 2, or a coset of them. It is immutable and
/// cheap to copy. Its first transform of scalars fills a table, which takes at most twice the
/// memory of n scalars and serves its copies and cosets too.
///
/// A list of coefficients or values has exactly n items, or the call throws `Error`. They may be
/// scalars, or group elements that hold them in the exponent. Everything is constant-time.
template <Curve C>
class Domain {  // NOLINT(cppcoreguidelines-special-member-functions): a move would empty it
  using S = Scalar<C>;

 public:
  using curve = C;

  /// Throws `Error` unless the size is a power of 2, and at most `largest_size()`.
  explicit Domain(std::size_t size);
  Domain(const Domain&) = default;
  Domain& operator=(const Domain&) = default;

  [[nodiscard]] static std::size_t largest_size();

  /// These points times `shift`. Throws `Error` if that is zero.
  [[nodiscard]] Domain coset(const S& shift) const;
  /// The same for the g of `element`, as in gnark-crypto and arkworks.
  [[nodiscard]] Domain coset() const;

  [[nodiscard]] std::size_t size() const;
  /// w^i, times the shift of a coset, where w = g^((r - 1)/n) and g is the least generator modulo
  /// r.
  [[nodiscard]] S element(std::size_t i) const;
  [[nodiscard]] std::vector<S> elements() const;
  /// The product of z - x over the points.
  [[nodiscard]] S vanishing(const S& z) const;
  /// The weights that give f(z) from the values of f.
  [[nodiscard]] std::vector<S> lagrange_coefficients(const S& z) const;

  /// Replaces the coefficients of f, constant term first, by f(element(0)), f(element(1)) and so
  /// on.
  template <detail::MutableValuesOn<C> R>
  void fft(R&& values, Threads threads = {}) const {
    transform(std::span<detail::ItemOf<std::remove_cvref_t<R>>>(values), false, threads);
  }
  template <detail::MutableValuesOn<C> R>
  void inverse_fft(R&& values, Threads threads = {}) const {
    transform(std::span<detail::ItemOf<std::remove_cvref_t<R>>>(values), true, threads);
  }

  /// f(z) at any z, for the f of degree below n that has those values.
  template <detail::ValuesOn<C> R>
  [[nodiscard]] auto evaluate(const R& values, const S& z) const {
    require_size(std::span(values).size());
    if constexpr (detail::ScalarRange<R>) {
      return fold(values, z);
    } else {
      return multi_exp(values, lagrange_coefficients(z));
    }
  }

 private:
  void require_size(std::size_t given) const;
  template <detail::Encodable T>
  void transform(std::span<T> values, bool is_inverse, Threads threads) const;
  [[nodiscard]] S fold(std::span<const S> values, const S& z) const;

  std::shared_ptr<const detail::RootsOfUnity<C>> roots_;
  bool is_coset_ = false;
  S shift_ = 1, inverse_shift_ = 1;
};

}  // namespace pairex
