// Fills in `Loops` for one curve and one layout of rows.
#pragma once

#include <bit>
#include <cstddef>
#include <span>

#include "backends/routines.hpp"
#include "groups/membership.hpp"
#include "groups/power.hpp"
#include "pairing/product.hpp"

namespace pairex::detail {

template <Curve C, Group G, Layout L>
class GroupLoopsOn {
  using T = Traits<C, G, L>;
  using S = Storage<C, G>;
  using Element = LawElement<typename T::Law>;
  using Power = typename GroupLoops<C, G>::Power;

 public:
  static auto plain(const S& a) { return std::bit_cast<typename T::Law::Plain>(a); }
  static Element load(const S& a) { return L::load(plain(a)); }
  static S store(const Element& a) { return std::bit_cast<S>(L::store(a)); }

 private:
  template <Model M>
  static void power(S& out, const S& a, const ScalarStorage<C>& s, const Method& method) {
    const auto scalar = Fp<Constants<C>::r, typename L::Arithmetic>{s}.to_integer();
    out = store(GroupPower<T, M>::of(load(a), is_zero(plain(a)[2]), scalar, method));
  }
  static bool is_member(const S& a) {
    return detail::is_member<C, G, L>(load(a)).declassify();  // a verdict
  }

  template <Model M = Model::weierstrass>
  static constexpr std::size_t stack =
      2048 + 96 * sizeof(LawElement<typename T::template LawOf<M>>);

 public:
  static constexpr GroupLoops<C, G> table{
      per_model<Power, pairex::Element<C, G>>([]<Model M> { return Power{power<M>, stack<M>}; }),
      {is_member, stack<>}};
};

template <Curve C, Layout L>
class LoopsOn {
  using First = GroupLoopsOn<C, Group::g1, L>;
  using Second = GroupLoopsOn<C, Group::g2, L>;
  using Target = GroupLoopsOn<C, Group::gt, L>;

  static void pairing(Storage<C, Group::gt>& out, std::span<const G1<C>> p,
                      std::span<const G2<C>> q) {
    const auto walk_at = [&](std::size_t i) {
      return start_walk<C, L>(First::plain(Access::storage(p[i])),
                              Second::plain(Access::storage(q[i])));
    };
    out = Target::store(FinalExponentiation<C, L>::of(miller_product<C, L>(p.size(), walk_at)));
  }

 public:
  static constexpr Loops<C> table{{First::table, Second::table, Target::table},
                                  {pairing, 2048 + 96 * sizeof(typename Sextic<L>::Element)}};
};

}  // namespace pairex::detail
