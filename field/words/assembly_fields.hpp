// Replaces generic code in Fp and Fp2 with the longer kernels in assembly. A call costs as much as
// a short sum, so fewer calls are faster.
#pragma once

#include <cstddef>

#include "field/extension.hpp"
#include "field/words/assembly_kernels.hpp"
#include "field/words/fp.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <const auto& P, ExtensionParameters S, std::size_t Width = 1>
using AssemblyFp2 = Extension<Fp<P, AssemblyKernels, Width>, S>;

template <const auto& P>
concept HasAssembly = requires { typename AssemblyKernelsOf<P.size()>::Narrow; } && P.size() > 1;

/// Two spare bits let sums go into a product unreduced.
template <const auto& P>
concept HasLooseKernels = HasAssembly<P> && Prime<P>::bits + 2 <= P.size() * word_bits;

template <const auto& P, std::size_t Width>
inline constexpr bool has_pair_kernels<Fp<P, AssemblyKernels, Width>> = HasAssembly<P>;

// NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): the kernels write every word
template <const auto& P>
  requires HasLooseKernels<P>
PAIREX_INLINE Fp<P, AssemblyKernels> square_repeatedly(const Fp<P, AssemblyKernels>& a,
                                                       std::size_t count) {
  Fp<P, AssemblyKernels> result;
  AssemblyKernelsOf<P.size()>::square_repeatedly(result.words, a.words, Prime<P>::modulus, count);
  return result;
}

template <int Sign, const auto& P, ExtensionParameters S, std::size_t Width>
  requires(HasAssembly<P> && S::degree == 2)
PAIREX_INLINE AssemblyFp2<P, S, Width> add_pairs(const AssemblyFp2<P, S, Width>& a,
                                                 const AssemblyFp2<P, S, Width>& b) {
  using K = AssemblyKernelsOf<P.size()>;
  static_assert(sizeof a == 2 * sizeof a.c[0].words);
  AssemblyFp2<P, S, Width> sum;
  if (Sign > 0) K::add_pair(&sum.c[0].words, &a.c[0].words, &b.c[0].words, Prime<P>::modulus);
  if (Sign < 0) K::subtract_pair(&sum.c[0].words, &a.c[0].words, &b.c[0].words, Prime<P>::modulus);
  return sum;
}

template <const auto& P, ExtensionParameters S>
  requires(HasLooseKernels<P> && S::degree == 2 && S::gamma_is_minus_one)
PAIREX_INLINE AssemblyFp2<P, S, 2> product(const AssemblyFp2<P, S>& a, const AssemblyFp2<P, S>& b) {
  AssemblyFp2<P, S, 2> wide;
  AssemblyKernelsOf<P.size()>::complex_multiply(&wide.c[0].words, &a.c[0].words, &b.c[0].words,
                                                Prime<P>::modulus);
  return wide;
}

template <const auto& P, ExtensionParameters S>
  requires(HasLooseKernels<P> && S::degree == 2 && S::gamma_is_minus_one)
PAIREX_INLINE AssemblyFp2<P, S, 2> squared(const AssemblyFp2<P, S>& a) {
  AssemblyFp2<P, S, 2> wide;
  AssemblyKernelsOf<P.size()>::complex_square(&wide.c[0].words, &a.c[0].words, Prime<P>::modulus);
  return wide;
}
// NOLINTEND(cppcoreguidelines-pro-type-member-init)

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
