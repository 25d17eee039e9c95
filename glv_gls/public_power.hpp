// Exponentiation by constants of the curve. The time depends on them, and not on the bases.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "glv_gls/law.hpp"
#include "recoding/naf.hpp"

namespace pairex::detail {

/// The form that takes the fewest additions, those for its table of odd multiples included.
template <std::size_t N>
struct Chain {
  Naf<N> naf;
  std::size_t table_size;

  static constexpr Chain cheapest(const SignedWords<N>& exponent) {
    Chain best{naf_vartime(exponent), 1};
    for (std::size_t width = 3; width <= 5; ++width) {
      const Chain wider{naf_vartime(exponent, width), std::size_t{1} << (width - 2)};
      if (wider.naf.weight + wider.table_size + 1 < best.naf.weight + best.table_size) best = wider;
    }
    return best;
  }
};

/// The sum of [Exponents[i]] bases[i], where `Exponents` is an array of `SignedWords`, not all
/// zero.
template <Law G, const auto& Exponents, std::size_t Count>
LawElement<G> public_power(const std::array<LawElement<G>, Count>& bases) {
  static constexpr auto chains = tabulate<Count>(
      [](std::size_t i) { return Chain<Exponents[0].magnitude.size()>::cheapest(Exponents[i]); });
  constexpr auto most = [](auto size) { return size(std::ranges::max(chains, {}, size)); };
  constexpr std::size_t length = most([](const auto& chain) { return chain.naf.length; });
  constexpr std::size_t table_size = most([](const auto& chain) { return chain.table_size; });

  std::array<std::array<LawElement<G>, table_size>, Count> odd;  // NOLINT(*-member-init)
  for (std::size_t j = 0; j < Count; ++j) {
    odd[j][0] = bases[j];
    if (chains[j].table_size == 1) continue;
    const auto step = G::twice(bases[j]);
    for (std::size_t i = 1; i < chains[j].table_size; ++i)
      odd[j][i] = G::combine(odd[j][i - 1], step);
  }

  LawElement<G> sum = G::identity();
  std::size_t reached = length;
  for (std::size_t position = length; position-- > 0;) {
    for (std::size_t j = 0; j < Count; ++j) {
      const int digit =
          chains[j].naf.digits[position];  // NOLINT(*-signed-char-misuse,cert-str34-c)
      if (digit == 0) continue;
      const auto& multiple = odd[j][static_cast<std::size_t>(std::max(digit, -digit) / 2)];
      const auto term = digit > 0 ? multiple : G::inverse(multiple);
      if (reached < length) double_repeatedly<G>(sum, reached - position);
      sum = reached < length ? G::combine(sum, term) : term;
      reached = position;
    }
  }
  double_repeatedly<G>(sum, reached);
  return sum;
}

}  // namespace pairex::detail
