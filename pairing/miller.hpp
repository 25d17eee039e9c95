// The Miller loop of the optimal ate pairing (Vercauteren 2010), for several pairs at once.
#pragma once

#include <cstddef>
#include <span>

#include "groups/g2/traits.hpp"
#include "pairing/lines.hpp"
#include "recoding/naf.hpp"

namespace pairex::detail {

template <Curve C, Layout L>
class Miller {
  using Field = Sextic<L>;
  using Value = typename Field::Element;
  using Twisted = Traits<C, Group::g2, L>;
  using Law = typename Twisted::Law;

 public:
  static constexpr auto loop = naf_vartime(Constants<C>::ate_loop);
  static constexpr std::size_t most_lines = loop.length + loop.weight + 1;

  /// The product over at least one walk, up to factors that the final exponentiation removes.
  static Value optimal_ate(std::span<Walk<L>> walks) {
    Value f = function(loop, walks);
    for (Walk<L>& walk : walks) {
      if constexpr (C::family == Family::bn) {
        const auto image = Twisted::endomorphism(walk.start());
        walk.chord(image);
        f = walk.times_line(f);
        walk.chord(Law::inverse(Twisted::endomorphism(image)));
        f = walk.times_line(f);
      } else if constexpr (C::family == Family::kss18) {
        static constexpr auto three = naf_vartime(SignedWords<1>{false, {3}});
        const auto reached = walk.position();
        f = Field::times(f, Field::frobenius(function(three, {&walk, 1})));
        const auto image = Twisted::endomorphism(walk.position());
        walk.move_to(reached);
        walk.chord(image);
        f = walk.times_line(f);
      }
    }
    return f;
  }

 private:
  /// Takes each walk from Q to [n] Q, and multiplies the lines on the way. Verticals lie in a
  /// subfield, so a negative digit is just a chord through -Q.
  template <std::size_t N>
  static Value function(const Naf<N>& n, std::span<Walk<L>> walks) {
    const auto multiple = [&](const Walk<L>& walk, std::size_t position) {
      return n.digits[position] > 0 ? walk.start() : Law::inverse(walk.start());
    };
    for (Walk<L>& walk : walks) walk.move_to(multiple(walk, n.length - 1));

    Value f = Field::one();
    for (std::size_t position = n.length - 1; position-- > 0;) {
      const bool is_first = position + 2 == n.length;
      if (!is_first) f = Field::square(f);
      for (Walk<L>& walk : walks) {
        walk.tangent();
        f = is_first && &walk == walks.data() ? walk.line() : walk.times_line(f);
        if (n.digits[position] == 0) continue;
        walk.chord(multiple(walk, position));
        f = walk.times_line(f);
      }
    }
    return f;
  }
};

}  // namespace pairex::detail
