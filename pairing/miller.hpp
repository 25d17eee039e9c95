// Miller's loop, and with it the optimal ate pairing (Vercauteren 2010), for several pairs at once.
#pragma once

#include <cstddef>
#include <span>

#include "groups/g2/traits.hpp"
#include "pairing/lines.hpp"
#include "recoding/naf.hpp"

namespace pairex::detail {

/// A point that walks by its `Law`, and whose lines are elements of `Target`.
template <class W>
concept Walking = requires(W walk, const typename W::Target::Element& f) {
  walk.move_to(W::Law::inverse(walk.start()));
  walk.tangent();
  walk.chord(walk.start());
  { W::Target::square(walk.times_line(f)) } -> std::same_as<decltype(walk.line())>;
};

/// Takes each walk from Q to [n] Q, and multiplies the lines on the way. Verticals lie in a
/// subfield, so a negative digit is just a chord through -Q.
template <Walking W, std::size_t N>
typename W::Target::Element miller_function(const Naf<N>& n, std::span<W> walks) {
  const auto multiple = [&](const W& walk, std::size_t position) {
    return n.digits[position] > 0 ? walk.start() : W::Law::inverse(walk.start());
  };
  for (W& walk : walks) walk.move_to(multiple(walk, n.length - 1));

  auto f = W::Target::one();
  for (std::size_t position = n.length - 1; position-- > 0;) {
    const bool is_first = position + 2 == n.length;
    if (!is_first) f = W::Target::square(f);
    for (W& walk : walks) {
      walk.tangent();
      f = is_first && &walk == walks.data() ? walk.line() : walk.times_line(f);
      if (n.digits[position] == 0) continue;
      walk.chord(multiple(walk, position));
      f = walk.times_line(f);
    }
  }
  return f;
}

template <Curve C, Layout L, Walking W = Walk<L>>
class Miller {
  using Field = Sextic<L>;
  using Value = typename Field::Element;
  using Twisted = Traits<C, Group::g2, L>;

 public:
  static constexpr auto loop = naf_vartime(Constants<C>::ate_loop);
  static constexpr std::size_t most_lines = loop.length + loop.weight + 1;

  /// The product over at least one walk, up to factors that the final exponentiation removes.
  static Value optimal_ate(std::span<W> walks) {
    Value f = miller_function(loop, walks);
    for (W& walk : walks) {
      if constexpr (C::family == Family::bn) {
        const auto image = Twisted::endomorphism(walk.start());
        walk.chord(image);
        f = walk.times_line(f);
        walk.chord(W::Law::inverse(Twisted::endomorphism(image)));
        f = walk.times_line(f);
      } else if constexpr (C::family == Family::kss18) {
        static constexpr auto three = naf_vartime(SignedWords<1>{false, {3}});
        const auto reached = walk.position();
        f = Field::times(f, Field::frobenius(miller_function(three, std::span(&walk, 1))));
        const auto image = Twisted::endomorphism(walk.position());
        walk.move_to(reached);
        walk.chord(image);
        f = walk.times_line(f);
      }
    }
    return f;
  }
};

}  // namespace pairex::detail
