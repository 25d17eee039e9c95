// [s] a in any of the three groups, on any of its models.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "glv_gls/decompose.hpp"
#include "glv_gls/power.hpp"
#include "groups/method.hpp"
#include "groups/traits.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline groups::inline PAIREX_ISA {

template <GroupTraits T, Model M>
class GroupPower {
  using Base = LawElement<typename T::Law>;

 public:
  using G = typename T::template LawOf<M>;
  using MiniScalar = Words<words_for(bit_length_vartime(T::D::r) + Windows::widest)>;
  static constexpr std::size_t dimension = T::lattice.dimension;
  static constexpr std::size_t width = T::Rows::width;
  using LaneScalars = std::array<std::span<MiniScalar>, width>;

  /// `scalar` is a plain number below r.
  template <std::size_t S>
  static Base of(const Base& a, Mask is_identity, const Words<S>& scalar, const Method& method) {
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init)
    std::array<LawElement<G>, dimension> bases;
    std::array<LawElement<G>, Windows::most_entries> entries;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
    std::array<MiniScalar, dimension> k{slice<MiniScalar{}.size()>(scalar)};
    std::size_t count = 1;
    if (method.splits) {
      split<S>(bases, {k}, a, is_identity, {scalar});
      count = dimension;
    } else {
      bases[0] = to_model(a, is_identity);
    }
    const std::size_t bits = method.splits ? T::lattice.bits : bit_length_vartime(T::D::r);
    return from_model(joint_power<G>(std::span(bases).first(count), LaneScalars{k}, bits,
                                     method.windows, entries));
  }

  /// For a machine integer of that type, whose sign fills the rest of `word`.
  static Base of_integer(const Base& a, Mask is_identity, Word word, IntegerType type) {
    const Mask negative = Mask::from_bit(type.is_signed ? word >> 63 : 0);
    Words<1> magnitude{word};
    negate_if(negative, magnitude);
    auto k = slice<std::max<std::size_t>(2, MiniScalar{}.size())>(magnitude);
    LawElement<G> base = to_model(a, is_identity);
    invert_if<G>(negative, base);
    std::array<LawElement<G>, 8> entries;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    const Windows windows{.rows = 1, .width = type.bits > 32 ? 4U : 3U};
    return from_model(
        joint_power<G>({&base, 1}, std::array{std::span(&k, 1)}, type.bits - 1, windows, entries));
  }

  /// Writes each lane's [scalar] a as the sum of [k[i]] bases[i], for k[i] below 2^lattice.bits.
  template <std::size_t S>
  // NOLINTNEXTLINE(performance-unnecessary-value-param): one branch below changes `a`
  static void split(std::span<LawElement<G>> bases, const LaneScalars& k, Base a, Mask is_identity,
                    const std::array<Words<S>, width>& scalars) {
    bases[0] = to_model(a, is_identity);
    for (std::size_t i = 1; i < dimension; ++i) {
      if constexpr (M == Model::hessian && T::has_hessian_endomorphism) {
        bases[i] = T::hessian_endomorphism(bases[i - 1]);
      } else {
        a = T::endomorphism(a);
        bases[i] = to_model(a, is_identity);
      }
    }
    std::array<MiniScalars<dimension, T::lattice.bits>, width> mini{};
    for (std::size_t lane = 0; lane < width; ++lane) {
      mini[lane] = decompose(scalars[lane], T::lattice);
      for (std::size_t i = 0; i < dimension; ++i) {
        k[lane][i] = slice<MiniScalar{}.size()>(mini[lane].magnitudes[i]);
      }
    }
    for (std::size_t i = 0; i < dimension; ++i) {
      const auto negative = [&](std::size_t lane) {
        return Mask::from_bit(mini[lane].sign_bits[i]);
      };
      invert_if<G>(across<width>(negative), bases[i]);
    }
  }

  static LawElement<G> to_model(const Base& a, Mask is_identity) {
    if constexpr (M == Model::weierstrass) {
      return a;
    } else {
      return G::from_weierstrass(a, is_identity);
    }
  }

  static Base from_model(const LawElement<G>& a) {
    if constexpr (M == Model::weierstrass) {
      return a;
    } else {
      return G::to_weierstrass(a);
    }
  }
};

}  // namespace pairex::detail::inline groups::inline PAIREX_ISA
PAIREX_ISA_END
