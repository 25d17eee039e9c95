// The top of the tower, Fq[w]/(w^6 - xi), as a row of the coefficients of w^0 to w^5.
//
// Products see f as a + b w, with a and b in Fq[v] and v = w^2.
#pragma once

#include <array>
#include <cstddef>

#include "field/layout.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <Layout L>
class Sextic {
  using D = typename L::Description;
  using Fq = typename L::Fq;

  template <Additive T>
  using Six = std::array<T, 6>;
  template <Additive T>
  using Cubic = Extension<T, RootOfXi<D, 3>>;

 public:
  using Plain = Six<Fq>;
  using Element = typename L::template Row<Fq, 6>;

  static constexpr Plain plain_one{detail::one<Fq>()};
  static Element one() { return L::template constant<plain_one>(); }

  /// 18 products in Fq: Karatsuba's method on both levels.
  PAIREX_KERNEL static Element times(const Element& f, const Element& g) {
    constexpr auto factors = [](const auto& x, const auto& y) PAIREX_FLAT {
      constexpr auto less_even = [](const auto& a) {
        return interleave((times_v(odd(a)) - even(a)).c, (odd(a) - even(a)).c);
      };
      const auto u = linear(less_even, x);
      const auto wrapped = linear(wrap, y);
      const auto c = linear(hankel<0>, y, wrapped), d = linear(hankel<1>, y, wrapped);
      return std::array{linear(differences<0>, x), c + d, linear(differences<0>, u), d,
                        linear(differences<1>, u), c};
    };
    constexpr auto sums = [](const auto& shared, const auto& a, const auto& b)
                              PAIREX_FLAT { return linear(sum_halves, shared + a, shared + b); };
    const auto t = products_in_pairs(fused(factors, f, g));
    return reduce(fused(sums, t[0], t[1], t[2]));
  }

  /// 12 products, for a b and (a + b)(a + v b).
  PAIREX_KERNEL static Element square(const Element& f) {
    constexpr auto factors = [](const auto& x) PAIREX_FLAT {
      const auto y = linear(
          [](const auto& a) { return interleave(even(a).c, (even(a) + times_v(odd(a))).c); }, x);
      const auto z =
          linear([](const auto& a) { return interleave((even(a) + odd(a)).c, odd(a).c); }, x);
      const auto wrapped = linear(wrap, y);
      return std::array{linear(hankel<1>, y, wrapped), linear(differences<0>, z),
                        linear(hankel<0>, y, wrapped), linear(differences<1>, z)};
    };
    constexpr auto finish = [](const auto& x) {
      const auto cross = odd(x);
      return interleave((even(x) - cross - times_v(cross)).c, (cross + cross).c);
    };
    const auto t = products_in_pairs(fused(factors, f));
    return linear(finish, reduce(sum_halves, t[0], t[1]));
  }

  /// a - b w, which is f^(q^3).
  PAIREX_KERNEL static Element conjugate(const Element& f) {
    return linear([](const auto& x) { return interleave(even(x).c, (-odd(x)).c); }, f);
  }

  /// f^(p^count).
  PAIREX_KERNEL static Element frobenius(Element f, std::size_t count = 1) {
    for (std::size_t i = 0; i < count; ++i) {
      f = times_each<Element>(frobenius_each<D>(f), L::template constant<w_frobenius>());
    }
    return f;
  }

  /// f^(q^3 - 1): the conjugate's square over the norm, which lies in Fq[v]. Zero gives zero.
  static Element conjugate_over(const Element& f) {
    const Element other = conjugate(f);
    const auto scale = inverse(even(L::store(times(f, other))));
    return times(square(other), L::load(interleave(scale.c, {})));
  }

  static Condition auto equal(const Plain& f, const Plain& g) {
    return is_zero(even(f) - even(g)) & is_zero(odd(f) - odd(g));
  }

  template <Additive T>
  PAIREX_INLINE static constexpr Cubic<T> even(const Six<T>& x) {
    return {{x[0], x[2], x[4]}};
  }
  template <Additive T>
  PAIREX_INLINE static constexpr Cubic<T> odd(const Six<T>& x) {
    return {{x[1], x[3], x[5]}};
  }
  template <Additive T>
  PAIREX_INLINE static constexpr Six<T> interleave(const std::array<T, 3>& a,
                                                   const std::array<T, 3>& b) {
    return {a[0], b[0], a[1], b[1], a[2], b[2]};
  }
  template <Additive T>
  PAIREX_INLINE static constexpr T times_v(const T& a) {
    return {{times_xi<D>(a.c[2]), a.c[0], a.c[1]}};
  }

  /// w^(i (p - 1)).
  static constexpr Plain w_frobenius =
      tabulate<6>([]<std::size_t I>(Index<I>) { return known<Fq, D::w_frobenius[I]>(); });

 private:
  static constexpr auto wrap = []<Additive T>(const Six<T>& x) {
    return tabulate<6>([&](std::size_t i) { return i < 2 ? x[i] : times_xi<D>(x[i]); });
  };
  /// The factors of Karatsuba's method, for the even or the odd half.
  template <std::size_t Half>
  static constexpr auto hankel = [](const auto& x, const auto& wrapped) {
    return hankel_factors(Half == 0 ? even(x) : odd(x), wrapped[2 + Half], wrapped[4 + Half]);
  };
  template <std::size_t Half>
  static constexpr auto differences =
      [](const auto& x) { return difference_factors(Half == 0 ? even(x) : odd(x)); };

  static constexpr auto sum_halves = [](const auto& a, const auto& b) {
    return interleave(karatsuba_sums(a), karatsuba_sums(b));
  };
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
