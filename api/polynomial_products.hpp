// Products of polynomials, and inverses of power series. This header is not installed.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "api/domain.hpp"
#include "api/internal.hpp"

namespace pairex::detail::inline api {

/// It keeps the domains that it has used, so one object should serve a whole computation.
template <Curve C>
class PolynomialProducts {
  using S = Scalar<C>;
  using List = std::span<const S>;

 public:
  /// With a factor or a result of at most so many terms, the schoolbook method is the fastest.
  static constexpr std::size_t few = 48;

  std::vector<S> whole(List f, List g) {
    return f.empty() || g.empty() ? std::vector<S>() : part(f, g, 0, f.size() + g.size() - 1);
  }

  /// `count` coefficients of f g, from that of X^first on.
  std::vector<S> part(List f, List g, std::size_t first, std::size_t count) {
    f = front(f, first + count);
    g = front(g, first + count);
    if (std::min({f.size(), g.size(), count}) <= few || first + 1 >= f.size() + g.size()) {
      std::vector<S> result(count);
      list_routines<C>().convolve(storages<S>(result), storages(f), storages(g), first);
      return result;
    }
    // Modulo X^size - 1, the terms that wrap around all fall below X^first.
    const std::size_t length = f.size() + g.size() - 1, end = std::min(first + count, length);
    const std::size_t size = std::bit_ceil(std::max(end, length - first));
    const auto all = size <= Domain<C>::largest_size() ? cyclic(f, g, size) : by_karatsuba(f, g);
    return padded(List(all).subspan(first, end - first), count);
  }

  /// The first `count` terms of 1/f, where f[0] is not zero. Newton's step takes g to g - g (f g -
  /// 1).
  std::vector<S> reciprocal(List f, std::size_t count) {
    if (count <= 1) return std::vector<S>(count, f[0].inverse_or_zero());
    const std::size_t known = std::bit_floor(count - 1);
    const auto g = reciprocal(f, known);
    const auto correction = part(g, part(f, g, known, count - known), 0, count - known);
    auto result = padded(g, count);
    list_routines<C>().subtract(storages(std::span(result).subspan(known)),
                                storages<const S>(correction));
    return result;
  }

  /// Cut, or filled up with zeros.
  static std::vector<S> padded(List f, std::size_t size) {
    std::vector<S> result(size);
    std::ranges::copy(front(f, size), result.begin());
    return result;
  }

 private:
  static List front(List f, std::size_t size) { return f.first(std::min(size, f.size())); }

  std::vector<S> cyclic(List f, List g, std::size_t size) {
    const Domain<C>& domain = domains_.try_emplace(size, size).first->second;
    auto a = padded(f, size), b = padded(g, size);
    domain.fft(a);
    domain.fft(b);
    list_routines<C>().multiply(storages<S>(a), storages<const S>(b));
    domain.inverse_fft(a);
    return a;
  }

  std::vector<S> by_karatsuba(List f, List g) {
    const ListRoutines<C>& lists = list_routines<C>();
    const std::size_t half = (std::max(f.size(), g.size()) + 1) / 2;
    const auto upper = [&](List h) { return h.subspan(front(h, half).size()); };
    const auto sum_of_halves = [&](List h) {
      auto sum = padded(h, front(h, half).size());
      lists.add(storages<S>(sum), storages(upper(h)));
      return sum;
    };
    const auto low = whole(front(f, half), front(g, half)), high = whole(upper(f), upper(g));
    auto middle = whole(sum_of_halves(f), sum_of_halves(g));
    lists.subtract(storages<S>(middle), storages<const S>(low));
    lists.subtract(storages<S>(middle), storages<const S>(high));

    auto result = padded(low, 4 * half);
    lists.add(storages(std::span(result).subspan(half)), storages<const S>(middle));
    lists.add(storages(std::span(result).subspan(2 * half)), storages<const S>(high));
    return result;
  }

  std::map<std::size_t, Domain<C>> domains_;
};

}  // namespace pairex::detail::inline api
