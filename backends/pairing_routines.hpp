// Fills in `PairingRoutines` for one curve and one layout.
#pragma once

#include <bit>
#include <cstddef>

#include "backends/entry.hpp"
#include "backends/routines.hpp"
#include "backends/stack_bounds.hpp"
#include "pairing/product.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline back_ends::inline PAIREX_ISA {

template <Curve C, Layout L>
class PairingRoutinesOn {
  using P = Packing<C, Group::gt, L>;
  using Target = Storage<C, Group::gt>;
  using Prepared = PreparedLines<C, L>;

  static void product(Target& out, std::size_t count, FunctionRef<PairOperands<C>, std::size_t> at,
                      Until until) {
    const auto value = miller_product<C, L>(count, [&](std::size_t i) {
      const PairOperands<C> pair = at(i);
      return pair.lines != nullptr ? pair.lines->template as<Prepared>()[0].start(*pair.p)
                                   : start_miller_state<C, L>({*pair.p}, {*pair.q});
    });
    out = P::unpack(until == Until::pairing ? FinalExponentiation<C, L>::of(value) : value)[0];
  }
  static void final_exponentiation(Target& out, const Target& value) {
    out = P::unpack(FinalExponentiation<C, L>::of(P::pack({value})))[0];
  }
  static void multiply(Target& out, const Target& f, const Target& g) {
    using Plain = typename Sextic<L>::Plain;
    out = std::bit_cast<Target>(
        L::template store<2>(Sextic<L>::times(L::template load<1>(std::bit_cast<Plain>(f)),
                                              L::template load<1>(std::bit_cast<Plain>(g)))));
  }
  static void fill_lines(Buffer& lines, const Storage<C, Group::g2>& q) {
    lines.as<Prepared>()[0].fill(q);
  }

 public:
  static constexpr PairingRoutines<C> table{
      .product = {entry<L, product>, stack_for<typename P::Packed>(96)},
      .final_exponentiation = {entry<L, final_exponentiation>, stack_for<typename P::Packed>(96)},
      .multiply = {entry<L, multiply>, stack_for<typename P::Packed>(32)},
      .lines_size = sizeof(Prepared),
      .fill_lines = {entry<L, fill_lines>, stack_for<typename P::Packed>(48)}};
};

}  // namespace pairex::detail::inline back_ends::inline PAIREX_ISA
PAIREX_ISA_END
