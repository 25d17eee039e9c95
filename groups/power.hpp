// [s] a in any of the three groups, on any of its models.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "glv_gls/decompose.hpp"
#include "glv_gls/power.hpp"
#include "groups/method.hpp"
#include "groups/traits.hpp"

namespace pairex::detail {

template <GroupTraits T, Model M>
class GroupPower {
  using Base = LawElement<typename T::Law>;

 public:
  using G = typename T::template LawOf<M>;
  using Number = Words<words_for(bit_length_vartime(T::D::r) + Windows::widest)>;
  static constexpr std::size_t dimension = T::lattice.dimension;

  /// `scalar` is a plain number below r.
  template <std::size_t S>
  static Base of(const Base& a, Mask is_identity, const Words<S>& scalar, const Method& method) {
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init)
    std::array<LawElement<G>, dimension> bases;
    std::array<LawElement<G>, Windows::most_entries> entries;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
    std::array<Number, dimension> k{slice<Number{}.size()>(scalar)};
    std::size_t count = 1;
    if (method.splits) {
      split(bases, k, a, is_identity, scalar);
      count = dimension;
    } else {
      bases[0] = enter(a, is_identity);
    }
    const std::size_t bits = method.splits ? T::lattice.bits : bit_length_vartime(T::D::r);
    return leave(joint_power<G>(std::span(bases).first(count), std::span(k).first(count), bits,
                                method.windows, entries));
  }

  /// Writes [scalar] a as the sum of [k[i]] bases[i], with each k[i] below 2^lattice.bits.
  template <std::size_t S>
  static void split(std::span<LawElement<G>> bases, std::span<Number> k, Base a, Mask is_identity,
                    const Words<S>& scalar) {
    bases[0] = enter(a, is_identity);
    for (std::size_t i = 1; i < dimension; ++i) {
      if constexpr (M == Model::hessian && requires { T::hessian_endomorphism(a); }) {
        bases[i] = T::hessian_endomorphism(bases[i - 1]);
      } else {
        a = T::endomorphism(a);
        bases[i] = enter(a, is_identity);
      }
    }
    const auto mini = decompose(scalar, T::lattice);
    for (std::size_t i = 0; i < dimension; ++i) {
      invert_if<G>(Mask::from_bit(mini.sign_bits[i]), bases[i]);
      k[i] = slice<Number{}.size()>(mini.magnitudes[i]);
    }
  }

  static LawElement<G> enter(const Base& a, Mask is_identity) {
    if constexpr (M == Model::weierstrass) {
      return a;
    } else {
      return G::from_weierstrass(a, is_identity);
    }
  }

  static Base leave(const LawElement<G>& a) {
    if constexpr (M == Model::weierstrass) {
      return a;
    } else {
      return G::to_weierstrass(a);
    }
  }
};

}  // namespace pairex::detail
