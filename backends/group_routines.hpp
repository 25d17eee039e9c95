// Fills in `GroupRoutines` for one curve and one back end's layout.
#pragma once

#include <cstddef>

#include "backends/batch_routines.hpp"
#include "backends/entry.hpp"
#include "backends/pairing_routines.hpp"
#include "backends/per_model.hpp"
#include "field/fft.hpp"
#include "groups/batch_membership.hpp"
#include "groups/fixed_table.hpp"
#include "groups/hash_to_curve.hpp"
#include "groups/multi_power.hpp"
#include "groups/multi_power_vartime.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline back_ends::inline PAIREX_ISA {

template <Curve C, Group G, BackendLayout L>
class PowerRoutinesOn {
  using T = Traits<C, G, L>;
  using P = Packing<C, G, L>;
  using S = Storage<C, G>;
  using Wide = WideFor<G, L>;
  using Fixed = FixedTable<C, G, L>;
  using Bases = Strided<const S>;
  using Scalars = Strided<const ScalarStorage<C>>;
  using Power = typename PowerRoutines<C, G>::Power;

  template <Model M>
  static void power(S& out, const S& a, const ScalarStorage<C>& s, const Method& method) {
    out = P::unpack(GroupPower<T, M>::of(P::pack({a}), is_zero(P::plain(a)[2]),
                                         plain_scalar<C, L>(s), method))[0];
  }
  static void short_power(S& out, const S& a, const Word& word, IntegerType type) {
    out = P::unpack(GroupPower<T, Model::weierstrass>::of_integer(P::pack({a}), Mask::from_bit(0),
                                                                  word, type))[0];
  }
  static bool is_member(const S& a) {
    return detail::is_member<C, G, L>(P::pack({a})).declassify();  // a verdict
  }
  static bool are_members(Bases elements) {
    return BatchMembership<C, G, typename L::SideBySide>::of(elements).declassify();  // a verdict
  }

  static void multi_power(S& out, Bases bases, Scalars scalars) {
    out = P::unpack(is_short_sum(bases.size(), Wide::width)
                        ? MultiPower<C, G, L>::of(bases, scalars)
                        : P::template total<Wide>(MultiPower<C, G, Wide>::of(bases, scalars)))[0];
  }
  static void multi_power_vartime(S& out, Bases bases, Scalars scalars) {
    out = P::unpack(MultiPowerVartime<C, G, L>::of(bases, scalars))[0];
  }

  static void fill_fixed_table(Buffer& room, const S& base) { room.as<Fixed>()[0].fill(base); }
  static void fixed_power(S& out, const Buffer& filled, const ScalarStorage<C>& s) {
    out = filled.as<Fixed>()[0].power(plain_scalar<C, L>(s));
  }

  template <Model M = Model::weierstrass>
  static constexpr std::size_t stack(std::size_t elements) {
    return stack_for<LawElement<typename T::template LawOf<M>>>(elements);
  }
  static constexpr std::size_t wide_stack(std::size_t elements) {
    return stack_for<typename Packing<C, G, Wide>::Packed>(elements);
  }
  // How many elements these routines hold. A point of a BN curve is in G1 if it lies on the curve.
  static constexpr std::size_t for_power = L::uses_doubles && G == Group::g2 ? 128 : 96;
  static constexpr std::size_t for_member =
      L::uses_doubles && G == Group::g1 && C::family == Family::bn ? 32 : 64;
  static constexpr std::size_t for_hash = Wide::width > 1 && G == Group::g1 ? 80 : 128;

 public:
  static constexpr PowerRoutines<C, G> table = [] {
    PowerRoutines<C, G> all{
        .power = per_model<Power, C, G>(
            []<Model M> { return Power{entry<L, power<M>>, stack<M>(for_power)}; }),
        .short_power = {entry<L, short_power>, stack(64)},
        .is_member = {entry<L, is_member>, stack(for_member)},
        .are_members = {entry<L, are_members>,
                        stack_for<typename Packing<C, G, typename L::SideBySide>::Packed>(64)},
        .multi_power = {entry<L, multi_power>, wide_stack(64)},
        .multi_power_vartime = {entry<L, multi_power_vartime>, wide_stack(64)},
        .fixed_table_size = sizeof(Fixed),
        .fill_fixed_table = {entry<L, fill_fixed_table>, wide_stack(96)},
        .fixed_power = {entry<L, fixed_power>, wide_stack(32)}};
    if constexpr (G != Group::gt) {
      all.hash = {entry<L, hash_to_curve<C, G, L>>, stack(for_hash)};
      all.normalise = {entry<L, normalise_all<C, G, Wide>>, wide_stack(96)};
    }
    return all;
  }();
};

template <Curve C, Layout L, class Transform = Fft<ScalarField<C>, L>>
inline constexpr FftRoutines<C> fft_routines_on{
    .table_size = Transform::table_size,
    .fill_table = {entry<L, Transform::fill_table>, stack_for<typename Transform::F>(16)},
    .run = {entry<L, Transform::run>, stack_for<typename Transform::F>(20)}};

template <Curve C, BackendLayout L>
inline constexpr GroupRoutines<C> group_routines_on = [] {
  GroupRoutines<C> all{
      .groups = {PowerRoutinesOn<C, Group::g1, L>::table, PowerRoutinesOn<C, Group::g2, L>::table,
                 PowerRoutinesOn<C, Group::gt, L>::table},
      .pairing = PairingRoutinesOn<C, L>::table,
      .fft = fft_routines_on<C, typename L::SideBySide>,
      .batches = nullptr};
  if constexpr (L::SideBySide::width > 1)
    all.batches = &batch_routines_on<C, typename L::SideBySide>;
  return all;
}();

}  // namespace pairex::detail::inline back_ends::inline PAIREX_ISA
PAIREX_ISA_END
