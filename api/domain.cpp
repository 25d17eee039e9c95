// Defines `Domain` for PAIREX_CURVE.
#include "api/domain.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>
#include <string>

#include "api/batch.hpp"
#include "api/internal.hpp"
#include "core/error.hpp"
#include "core/lazy.hpp"
#include "core/natural.hpp"
#include "curves/constants.hpp"

namespace pairex {
namespace detail::inline api {

template <Curve C>
struct RootsOfUnity {
  using S = Scalar<C>;

  std::size_t size;
  S root, inverse_root, inverse_size;
  mutable std::atomic<const Precomputed*> table{};

  explicit RootsOfUnity(std::size_t order) : size(order), inverse_size(S(order).inverse()) {
    constexpr const auto& r = Constants<C>::r;
    const auto exponent = slice<r.size()>(r, static_cast<std::size_t>(std::countr_zero(size)));
    root = size == 1 ? 1 : S(Constants<C>::scalar_generator).pow(to_big_endian<sizeof r>(exponent));
    inverse_root = root.inverse();
  }
  RootsOfUnity(const RootsOfUnity&) = delete;
  RootsOfUnity& operator=(const RootsOfUnity&) = delete;
  ~RootsOfUnity() { delete table.load(); }

  /// The list T of field/fft.hpp.
  [[nodiscard]] std::vector<S> twiddles() const {
    auto list = powers(root, (size + 1) / 2);
    bit_reverse(list);
    return list;
  }

  [[nodiscard]] Precomputed make_table() const {
    Backend backend = backend_for(C::name, {.call = Call::fft, .size = size});
    const FftShape shape = FftShape::of(size);
    if (shape.rows < most_lanes && entry_of(backend).lanes > 1) backend = Backend::portable;
    const FftRoutines<C>& calls = group_routines<C>(backend).fft;
    Precomputed made(backend, calls.table_size(shape));
    const auto list = twiddles();
    calls.fill_table(made.memory, shape, storages<const S>(list));
    return made;
  }
};

namespace {

/// A transform scales or gathers so many items at a time.
constexpr std::size_t items_at_once = 256;

/// Multiplies value i by first ratio^i.
template <Encodable T, Curve C>
void scale(std::span<T> values, const Scalar<C>& first, const Scalar<C>& ratio, Threads threads) {
  Shares(threads, values.size(), thread_grain)
      .run([&](std::size_t /*share*/, std::size_t start, std::size_t count) {
        Scalar<C> next = first * ratio.pow(start);
        for (const std::size_t end = start + count; start < end; start += items_at_once) {
          const auto some = values.subspan(start, std::min(items_at_once, end - start));
          const auto factors = ScalarLists<C>::powers(next, ratio, some.size());
          next = factors.back() * ratio;
          if constexpr (GroupElement<T>) {
            std::ranges::copy(batch_pow(some, factors), some.begin());
          } else {
            list_routines<C>().multiply(storages(some), storages<const T>(factors));
          }
        }
      });
}

// These two leave their results in bit-reversed order, and times `factor` unless that is null.

template <Curve C>
void butterflies(std::span<Scalar<C>> values, const RootsOfUnity<C>& roots, const Scalar<C>* factor,
                 Threads threads) {
  const Counted counted(C::name, {.call = Call::fft, .size = values.size()});
  const Precomputed& table = fill_once(roots.table, [&] { return roots.make_table(); });
  const FftShape shape = FftShape::of(values.size());
  for (const bool is_on_rows : {false, true}) {
    const auto* by = is_on_rows && factor != nullptr ? &Access::storage(*factor) : nullptr;
    Shares(threads, is_on_rows ? shape.rows : shape.columns, thread_grain)
        .run([&](std::size_t /*share*/, std::size_t first, std::size_t count) {
          group_routines<C>(table.backend)
              .fft.run(storages(values), table.memory, {shape, is_on_rows, first, count}, by);
        });
  }
}

/// Nearly all the time goes in the powers, so the lanes take the butterflies of one level in turn.
template <Curve C, Group G>
void butterflies(std::span<Element<C, G>> values, const RootsOfUnity<C>& roots,
                 const Scalar<C>* factor, Threads threads) {
  const auto twiddles = roots.twiddles();
  for (std::size_t half = values.size() / 2; half > 0; half /= 2) {
    const auto lower = [&](std::size_t i) { return i + i / half * half; };
    const auto join = [&](std::size_t i, const Element<C, G>& term) {
      // `term` may be the upper value itself.
      Element<C, G>& a = values[lower(i)];
      const Element<C, G> difference = combine(a, pairex::inverse(term));
      a = combine(a, term);
      values[lower(i) + half] = difference;
    };
    // The twiddle of the first block is 1.
    for (std::size_t i = 0; i < half; ++i) join(i, values[i + half]);
    Shares(threads, values.size() / 2 - half, thread_grain)
        .run([&](std::size_t /*share*/, std::size_t first, std::size_t count) {
          first += half;
          for (const std::size_t end = first + count; first < end; first += items_at_once) {
            std::vector<Element<C, G>> bases(std::min(items_at_once, end - first));
            std::vector<Scalar<C>> exponents(bases.size());
            for (std::size_t i = 0; i < bases.size(); ++i) {
              bases[i] = values[lower(first + i) + half];
              exponents[i] = twiddles[(first + i) / half];
            }
            const auto terms = batch_pow(bases, exponents);
            for (std::size_t i = 0; i < terms.size(); ++i) join(first + i, terms[i]);
          }
        });
  }
  if (factor != nullptr) scale(values, *factor, Scalar<C>(1), threads);
}

}  // namespace
}  // namespace detail::inline api

template <Curve C>
std::size_t Domain<C>::largest_size() {
  constexpr unsigned most = std::numeric_limits<std::size_t>::digits - 2;
  return std::size_t{1} << std::min(detail::Constants<C>::scalar_roots.two_adicity, most);
}

template <Curve C>
Domain<C>::Domain(std::size_t size) {
  if (!std::has_single_bit(size) || size > largest_size()) {
    throw Error(std::string(C::name) + " has no domain of size " + std::to_string(size) +
                ": a size is a power of 2, and the largest is " + std::to_string(largest_size()) +
                " (2^" + std::to_string(std::countr_zero(largest_size())) + ")");
  }
  roots_ = std::make_shared<detail::RootsOfUnity<C>>(size);
}

template <Curve C>
Domain<C> Domain<C>::coset(const S& shift) const {
  if (shift.is_zero()) throw Error("the shift of a coset must not be zero");
  Domain result = *this;
  result.is_coset_ = true;
  result.shift_ *= shift;
  result.inverse_shift_ *= shift.inverse_or_zero();
  return result;
}

template <Curve C>
Domain<C> Domain<C>::coset() const {
  return coset(detail::Constants<C>::scalar_generator);
}

template <Curve C>
std::size_t Domain<C>::size() const {
  return roots_->size;
}

template <Curve C>
Scalar<C> Domain<C>::element(std::size_t i) const {
  return shift_ * roots_->root.pow(i);
}

template <Curve C>
std::vector<Scalar<C>> Domain<C>::elements() const {
  return detail::ScalarLists<C>::powers(shift_, roots_->root, size());
}

template <Curve C>
Scalar<C> Domain<C>::vanishing(const S& z) const {
  return z.pow(size()) - shift_.pow(size());
}

/// Weight i is the sum of (z/x_i)^k / n over k, which is an inverse transform of the powers of
/// z/shift.
template <Curve C>
std::vector<Scalar<C>> Domain<C>::lagrange_coefficients(const S& z) const {
  Domain roots = *this;
  roots.is_coset_ = false;
  auto weights = powers(z * inverse_shift_, size());
  roots.inverse_fft(weights);
  return weights;
}

template <Curve C>
void Domain<C>::require_size(std::size_t given) const {
  detail::require_same_length(size(), "points in the domain", given, "values");
}

/// The inverse is the same transform, over n, with each index i taken to -i.
template <Curve C>
template <detail::Encodable T>
void Domain<C>::transform(std::span<T> values, bool is_inverse, Threads threads) const {
  require_size(values.size());
  static_cast<void>(detail::Shares(threads, 0, 1));  // refuses a bad count before any value changes
  if (is_coset_ && !is_inverse) detail::scale(values, S(1), shift_, threads);
  detail::butterflies(values, *roots_, is_inverse && !is_coset_ ? &roots_->inverse_size : nullptr,
                      threads);
  bit_reverse(values);
  if (!is_inverse) return;
  std::ranges::reverse(values.subspan(1));
  if (is_coset_) detail::scale(values, roots_->inverse_size, inverse_shift_, threads);
}

template <Curve C>
Scalar<C> Domain<C>::fold(std::span<const S> values, const S& z) const {
  using detail::Access;
  std::vector<S> folded(values.begin(), values.end());
  const S point = z * inverse_shift_;
  detail::list_routines<C>().fold(detail::storages<S>(folded), Access::storage(point),
                                  Access::storage(roots_->inverse_root));
  return folded[0] * roots_->inverse_size;
}

template class Domain<PAIREX_CURVE>;
template void Domain<PAIREX_CURVE>::transform(std::span<Scalar<PAIREX_CURVE>>, bool, Threads) const;
template void Domain<PAIREX_CURVE>::transform(std::span<G1<PAIREX_CURVE>>, bool, Threads) const;
template void Domain<PAIREX_CURVE>::transform(std::span<G2<PAIREX_CURVE>>, bool, Threads) const;
template void Domain<PAIREX_CURVE>::transform(std::span<Gt<PAIREX_CURVE>>, bool, Threads) const;

}  // namespace pairex
