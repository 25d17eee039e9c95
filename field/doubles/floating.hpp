// The `Layout` of rows of `Doubles`, and the way to it and back.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/lazy.hpp"
#include "field/doubles/polynomial.hpp"
#include "field/words/serial.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <TowerDescription D, DoublePair V>
class Floating : public OneAtATime {
  static constexpr auto v = static_cast<Word>(Radices::v);
  static_assert(D::beta == -1 && !D::seed.negative && D::seed.magnitude[0] == v * v * v);

 public:
  using Description = D;
  using Arithmetic = PortableKernels;
  using Fp = typename Serial<D, Arithmetic>::Fp;
  using Fq = typename Serial<D, Arithmetic>::Fq;
  using SideBySide = Floating;
  static constexpr std::size_t round_size = 1;
  static constexpr bool uses_doubles = true;

  template <Ring F, std::size_t N>
  using Row = std::array<Doubles<V, degree_of<F>>, N>;

  // Doubles are not in Montgomery form, so nothing drifts.
  template <std::size_t Drift = 0, Ring F, std::size_t N>
  static Row<F, N> load(const std::array<F, N>& elements) {
    return each([](const F& a) { return from_words(a); }, elements);
  }
  template <std::size_t Drift = 0, std::size_t N>
  static std::array<Fq, N> store(const Row<Fq, N>& row) {
    return each([](const Doubles<V, 2>& a) { return to_words(a); }, row);
  }
  template <const auto& Elements>
  static const auto& constant() {
    return made_once([] { return load(Elements); });
  }

 private:
  /// By Horner's rule, which needs no division of a secret.
  template <Ring F>
  PAIREX_KERNEL static Doubles<V, degree_of<F>> from_words(const F& element) {
    constexpr std::size_t bits = 16;
    constexpr std::int32_t base = 1 << bits;
    const auto first = coefficient(element, 0).to_integer();
    const auto second = coefficient(element, degree_of<F> - 1).to_integer();
    Doubles<V, degree_of<F>> a{};
    for (std::size_t at = first.size() * word_bits; at > 0; at -= bits) {
      const auto digit = [&](const auto& number) {
        return static_cast<std::int32_t>(word_at(number, at - bits) & (base - 1));
      };
      a = a.scaled(base, base);
      a.pairs[0] = a.pairs[0] + V::load({digit(first), digit(second)}, base);
      a = carried_fully(a);
    }
    return a;
  }

  PAIREX_KERNEL static Fq to_words(const Doubles<V, 2>& x) {
    constexpr std::int64_t offset = std::int64_t{1} << 31;
    const auto of = [](std::int64_t n) { return Fp::from_integer({static_cast<Word>(n)}); };
    const auto a = weakly_reduced(x);
    Fq element{};
    for (std::size_t i = Radices::size; i-- > 0;) {
      const IntegerPair digits = a.pairs[i].store();
      for (std::size_t half = 0; half < 2; ++half) {
        element.c[half] =
            element.c[half] * of(Radices::radix(i)) + of(digits[half] + offset) - of(offset);
      }
    }
    return element;
  }
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
