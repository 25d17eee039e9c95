// Fills in `BatchRoutines` for one curve, on a layout that runs several operations at once.
#pragma once

#include <bit>
#include <cstddef>

#include "backends/entry.hpp"
#include "backends/routines.hpp"
#include "backends/stack_bounds.hpp"
#include "groups/hash_to_curve.hpp"
#include "groups/multi_power.hpp"
#include "groups/point_codec.hpp"
#include "pairing/product.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline back_ends::inline PAIREX_ISA {

template <Curve C, Group G, Layout L>
class GroupBatchRoutinesOn {
  using P = Packing<C, G, L>;
  using S = Storage<C, G>;
  using OnWords = typename P::Single::Rows;
  using Encodings = FunctionRef<ByteView, std::size_t>;

  static void power(Strided<S> out, Strided<const S> bases,
                    Strided<const ScalarStorage<C>> scalars) {
    P::store_elements(out, P::unpack(MultiPower<C, G, L>::of(bases, scalars)));
  }

  /// Parses each point on words, and takes the square roots side by side.
  static bool decode(Strided<S> out, Encodings at) {
    using Codec = PointCodec<C, G, OnWords>;
    using E = typename Traits<C, G, L>::Curve;
    using Stored = StoredWords<Constants<C>, coordinate_degree<C, G>>;
    PerLane<typename Codec::Compressed, L> compressed{};
    PerLane<Stored, L> x{};
    for (std::size_t i = 0; i < out.size(); ++i) {
      if (at(i).size() != sizeof(ElementBytes<C, G>)) return false;
      if (Codec::read(compressed[i], at(i)) != Fault::none) return false;
      x[i] = std::bit_cast<Stored>(compressed[i].x);
    }
    const auto y = L::template split<Stored>(E::solve(L::template join<typename E::Field>(x)));
    for (std::size_t i = 0; i < out.size(); ++i) {
      auto point = P::plain({});
      const auto root = std::bit_cast<decltype(compressed[i].x)>(y[i]);
      if (Codec::complete(point, compressed[i], root) != Fault::none) return false;
      out[i] = std::bit_cast<S>(point);
    }
    return true;
  }

  static constexpr std::size_t stack(std::size_t elements) {
    return stack_for<typename P::Packed>(elements);
  }

 public:
  static constexpr GroupBatchRoutines<C, G> table = [] {
    GroupBatchRoutines<C, G> all{.power = {entry<L, power>, stack(64)}};
    // On KSS18 curves, clearing the cofactor of G2 holds multiples of six images of the point.
    constexpr std::size_t for_hash = C::family == Family::kss18 && G == Group::g2 ? 104 : 64;
    if constexpr (G != Group::gt) {
      all.decode = {entry<L, decode>, stack(64)};
      all.hash = {entry<L, hash_to_curve<C, G, L>>, stack(for_hash)};
    }
    return all;
  }();
};

template <Curve C, Layout L>
void pair_each(Strided<Storage<C, Group::gt>> out, Strided<const Storage<C, Group::g1>> p,
               Strided<const Storage<C, Group::g2>> q) {
  using Target = Packing<C, Group::gt, L>;
  MillerState<L> state = start_miller_state<C, L>(Packing<C, Group::g1, L>::elements_from(p),
                                                  Packing<C, Group::g2, L>::elements_from(q));
  const auto value = Miller<C, L>::optimal_ate({&state, 1});
  Target::store_elements(out, Target::unpack(FinalExponentiation<C, L>::of(value)));
}

template <Curve C, Layout L>
void miller_values(Strided<Storage<C, Group::gt>> out, std::size_t count,
                   FunctionRef<PairOperands<C>, std::size_t> at) {
  using Target = Packing<C, Group::gt, L>;
  const auto state_at = [&](std::size_t state) {
    // Lanes past the end pair the identity.
    auto p = Packing<C, Group::g1, L>::elements_from({});
    auto q = Packing<C, Group::g2, L>::elements_from({});
    for (std::size_t lane = 0, i = state * L::width; lane < L::width && i < count; ++lane, ++i) {
      const PairOperands<C> pair = at(i);
      p[lane] = *pair.p;
      q[lane] = *pair.q;
    }
    return start_miller_state<C, L>(p, q);
  };
  const std::size_t states = (count + L::width - 1) / L::width;
  Target::store_elements(out, Target::unpack(miller_product<C, L>(states, state_at)));
}

template <Curve C, Layout L>
inline constexpr BatchRoutines<C> batch_routines_on{
    L::width,
    {GroupBatchRoutinesOn<C, Group::g1, L>::table, GroupBatchRoutinesOn<C, Group::g2, L>::table,
     GroupBatchRoutinesOn<C, Group::gt, L>::table},
    {entry<L, pair_each<C, L>>, stack_for<typename Sextic<L>::Element>(80)},
    {entry<L, miller_values<C, L>>, stack_for<typename Sextic<L>::Element>(64)}};

}  // namespace pairex::detail::inline back_ends::inline PAIREX_ISA
PAIREX_ISA_END
