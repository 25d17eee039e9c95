// The product of a Miller value f and the value of a line, l0 + m w^J + l3 w^3, for J = 1 or 2.
//
// With s = w^3, f is A + B w + C w^2 over Fq[s], where A = f0 + f3 s, B = f1 + f4 s and
// C = f2 + f5 s. The line is L + m w^J, where L = l0 + l3 s. Each function takes l0, m and l3 as
// the last three elements of `line`.
#pragma once

#include <array>
#include <cstddef>

#include "field/sextic.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline pairing::inline PAIREX_ISA {

template <Layout L, std::size_t J>
  requires(J == 1 || J == 2)
class LineProduct {
  using D = typename L::Description;
  using Element = typename Sextic<L>::Element;
  using Root = RootOfXi<D, 2>;

 public:
  /// The product, up to a factor that the final exponentiation removes. Eight lanes take two rounds
  /// for either formula, and so do better with the one that has fewer sums.
  template <Row Line>
  static Element of(const Element& f, const Line& line) {
    if constexpr (L::round_size == 8) {
      return by_terms(f, line);
    } else {
      return by_evaluation(f, line);
    }
  }

  /// The product itself, as L f + m w^J f, in 15 products.
  template <Row Line>
  PAIREX_KERNEL static Element by_terms(const Element& f, const Line& line) {
    // Each of A, B and C meets L in three products, one of them shared.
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

  /// The product times 2 w^(J - 1), in 11 products, by Toom's method.
  ///
  /// The line times w^(J - 1) is X + Y w, where (X, Y) is (L, m) or (m s, L). Its product with f is
  /// a cubic in w, which is found from its values at 0, 1, -1 and infinity.
  template <Row Line>
  PAIREX_KERNEL static Element by_evaluation(const Element& f, const Line& line) {
    // (A + B + C)(X + Y) and (A - B + C)(X - Y), and then 2 m times C or A.
    constexpr auto at_units = []<Additive T>(const std::array<T, 6>& x, const auto& l) {
      const T &l0 = l[l.size() - 3], &m = l[l.size() - 2], &l3 = l.back();
      const T low = x[0] + x[2], high = x[3] + x[5], twice_m = m + m;
      const auto [plus, minus] = [&] {
        if constexpr (J == 1) {
          return std::array{Linear<T>{l0 + m, l3}, Linear<T>{l0 - m, l3}};
        } else {
          return std::array{Linear<T>{l0, m + l3}, Linear<T>{-l0, m - l3}};
        }
      }();
      return concatenate(
          concatenate(karatsuba_products<T>({low + x[1], high + x[4]}, plus),
                      karatsuba_products<T>({low - x[1], high - x[4]}, minus)),
          std::array{product(x[J == 1 ? 2 : 0], twice_m), product(x[J == 1 ? 5 : 3], twice_m)});
    };
    // 2 L times A or C.
    constexpr auto at_edge = []<Additive T>(const std::array<T, 6>& x, const auto& l) {
      return karatsuba_products<T>({x[J == 1 ? 0 : 2], x[J == 1 ? 3 : 5]},
                                   {times<2>(l[l.size() - 3]), times<2>(l.back())});
    };
    constexpr auto interpolate = []<Additive T>(const std::array<T, 8>& t,
                                                const std::array<T, 3>& e) {
      using Wide = Extension<T, Root>;
      const Wide plus{{t[0] - t[1], t[0] + t[2]}}, minus{{t[3] - t[4], t[3] + t[5]}};
      const Wide by_l{{e[0] - e[1], e[0] + e[2]}}, by_m{{t[6], t[7]}};
      const auto [a, b, c] = [&] {
        if constexpr (J == 1) {
          return std::array{by_l + times_root(by_m), plus - minus - by_m, plus + minus - by_l};
        } else {
          return std::array{times_root(by_m + by_l), plus - minus - by_l,
                            plus + minus - times_root(by_m)};
        }
      }();
      return std::array{a.c[0], b.c[0], c.c[0], a.c[1], b.c[1], c.c[1]};
    };
    return reduce(interpolate, multiply(at_units, f, line), multiply(at_edge, f, line));
  }

 private:
  /// The coefficients of 1 and s.
  template <Additive T>
  using Linear = std::array<T, 2>;

  /// Three products t, for which x y = t0 - t1 + (t0 + t2) s.
  template <Additive T>
  PAIREX_INLINE static constexpr auto karatsuba_products(const Linear<T>& x, const Linear<T>& y) {
    return std::array{product(x[0] + x[1], y[0]),
                      product(x[1], Root::template add_gamma<-1>(y[0], y[1])),
                      product(x[0], y[1] - y[0])};
  }
};

}  // namespace pairex::detail::inline pairing::inline PAIREX_ISA
PAIREX_ISA_END
