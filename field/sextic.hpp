// The top of the tower, Fq[w]/(w^6 - xi), as a row of the coefficients of w^0 to w^5.
//
// Products see f as a + b w, with a and b in Fq[v] and v = w^2.
#pragma once

#include <array>
#include <cstddef>

#include "field/rows.hpp"

namespace pairex::detail {

template <Layout L>
class Sextic {
  using D = typename L::Description;
  using Fq = typename L::Fq;

  template <Additive T>
  using Six = std::array<T, 6>;
  template <Additive T>
  using Cubic = Fq3Over<D, GroundOf<T>>;

 public:
  using Plain = Six<Fq>;
  using Element = typename L::template Row<Fq, 6>;

  static constexpr Plain plain_one{detail::one<Fq>()};
  static Element one() { return L::template constant<plain_one>(); }

  /// 18 products in Fq: Karatsuba's method on both storeys.
  PAIREX_KERNEL static Element times(const Element& f, const Element& g) {
    constexpr auto first = [](const auto& x) { return difference_factors(even(x)); };
    constexpr auto second = [](const auto& x) {
      return difference_factors(times_v(odd(x)) - even(x));
    };
    constexpr auto third = [](const auto& x) { return difference_factors(odd(x) - even(x)); };
    const auto c = linear([](const auto& x) { return hankel_factors(even(x)); }, g);
    const auto d = linear([](const auto& x) { return hankel_factors(odd(x)); }, g);
    const auto shared = product(linear(first, f), c + d);
    return reduce(sum_halves, shared + product(linear(second, f), d),
                  shared + product(linear(third, f), c));
  }

  /// 12 products, for a b and (a + b)(a + v b).
  PAIREX_KERNEL static Element square(const Element& f) {
    const auto a = linear([](const auto& x) { return hankel_factors(even(x)); }, f);
    const auto b = linear([](const auto& x) { return difference_factors(odd(x)); }, f);
    const auto c =
        linear([](const auto& x) { return hankel_factors(even(x) + times_v(odd(x))); }, f);
    const auto d = linear([](const auto& x) { return difference_factors(even(x) + odd(x)); }, f);
    constexpr auto finish = [](const auto& x) {
      const auto cross = odd(x);
      return interleave((even(x) - cross - times_v(cross)).c, (cross + cross).c);
    };
    return linear(finish, reduce(sum_halves, product(c, d), product(a, b)));
  }

  /// f (l0 + m w^J + l3 w^3), where l0, m, l3 are the last three elements of `line`. 15 products.
  template <std::size_t J, Row Line>
  PAIREX_KERNEL static Element times_sparse(const Element& f, const Line& line) {
    // Each pair f[i] + f[i + 3] w^3 meets l0 + l3 w^3 in three products, one of them shared.
    constexpr auto shifted = [](const auto& x, const auto& l) {
      const auto& m = l[l.size() - 2];
      const auto sum = l[l.size() - 3] + l.back();
      return tabulate<8>([&]<std::size_t I>(Index<I>) {
        if constexpr (I < J) {
          return product(times_xi<D>(x[I + 6 - J]), m);
        } else if constexpr (I < 6) {
          return product(x[I - J], m);
        } else {
          return product(x[I - 6], sum);
        }
      });
    };
    constexpr auto paired = [](const auto& x, const auto& l) {
      const auto& l0 = l[l.size() - 3];
      return tabulate<7>([&]<std::size_t I>(Index<I>) {
        if constexpr (I < 3) {
          return product(times_xi<D>(x[I + 3]) - x[I], l.back());
        } else if constexpr (I < 6) {
          return product(x[I] - x[I - 3], l0);
        } else {
          return product(x[2], l0 + l.back());
        }
      });
    };
    constexpr auto sum = [](const auto& s, const auto& t) {
      return tabulate<6>(
          [&](std::size_t i) { return s[i] + t[i] + (i % 3 < 2 ? s[6 + i % 3] : t[6]); });
    };
    return reduce(sum, multiply(shifted, f, line), multiply(paired, f, line));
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

 private:
  static constexpr Plain w_frobenius =
      tabulate<6>([]<std::size_t I>(Index<I>) { return known<Fq, D::w_frobenius[I]>(); });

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

  static constexpr auto sum_halves = [](const auto& a, const auto& b) {
    return interleave(karatsuba_sums(a), karatsuba_sums(b));
  };
};

}  // namespace pairex::detail
