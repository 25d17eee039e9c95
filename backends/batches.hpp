// Fills in `Batches` for one curve, on a layout that runs `batch_size` operations at once.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>

#include "backends/routines.hpp"
#include "groups/gt/codec.hpp"
#include "groups/hash_suite.hpp"
#include "groups/map_to_curve.hpp"
#include "groups/membership.hpp"
#include "groups/multi_power.hpp"
#include "groups/point_codec.hpp"
#include "pairing/product.hpp"

namespace pairex::detail {

/// Room for so many elements.
template <Curve C, Group G, Layout L>
constexpr std::size_t stack_for(std::size_t elements) {
  return 4096 + elements * sizeof(typename Packing<C, G, L>::Packed);
}

template <Curve C, Group G, Layout L>
  requires(L::width == batch_size)
class GroupBatchesOn {
  using P = Packing<C, G, L>;
  using S = Storage<C, G>;
  using Out = std::span<Element<C, G>>;
  using One = typename P::Single::Rows;

  static void power(Out out, std::span<const Element<C, G>> bases,
                    std::span<const Scalar<C>> scalars) {
    P::give(out, P::unpack(MultiPower<C, G, L>::of(bases, scalars)));
  }

  /// The square roots are taken side by side.
  static bool read_points(Out out, ByteViews at) {
    using Codec = PointCodec<C, G, One>;
    using E = typename Traits<C, G, L>::Curve;
    using Stored = std::array<typename S::value_type, degree_of<typename E::Field>>;
    PerLane<typename Codec::Compressed, L> compressed{};
    PerLane<Stored, L> x{};
    for (std::size_t i = 0; i < out.size(); ++i) {
      if (Codec::read(compressed[i], at(i)) != Fault::none) return false;
      x[i] = std::bit_cast<Stored>(compressed[i].x);
    }
    const auto y = split_lanes<Stored, L>(E::solve(join_lanes<typename E::Field, L>(x)));
    for (std::size_t i = 0; i < out.size(); ++i) {
      auto point = P::plain({});
      const auto root = std::bit_cast<decltype(compressed[i].x)>(y[i]);
      if (Codec::complete(point, compressed[i], root) != Fault::none) return false;
      Access::storage(out[i]) = std::bit_cast<S>(point);
    }
    return true;
  }

  static bool decode(Out out, ByteViews at) {
    for (std::size_t i = 0; i < out.size(); ++i) {
      if (at(i).size() != Element<C, G>::encoded_size) return false;
      if constexpr (G == Group::gt) {
        auto g = P::plain({});
        if (GtCodec<C, One>::decode(g, at(i)) != Fault::none) return false;
        Access::storage(out[i]) = std::bit_cast<S>(g);
      }
    }
    if constexpr (G != Group::gt) {
      if (!read_points(out, at)) return false;
    }
    return !in_any_lane(~is_member<C, G, L>(P::pack(P::take(out)))).declassify();  // a verdict
  }

  static void hash(Out out, ByteViews at, ByteView tag) {
    using Suite = HashSuite<C>;
    PerLane<std::array<std::uint8_t, 2 * coordinate_degree<C, G> * Suite::field_bytes>, L>
        uniform{};
    for (std::size_t i = 0; i < out.size(); ++i)
      expand_message_xmd(uniform[i], at(i), tag, Suite::hash);
    const auto image = [&](std::size_t half) {
      constexpr std::size_t size = sizeof uniform[0] / 2;
      return MapToCurve<C, G, L>::of(tabulate<L::width>(
          [&](std::size_t i) { return InBytes(uniform[i]).subspan(half * size, size); }));
    };
    P::give(out, clear_cofactor<C, G, L>(P::Law::combine(image(0), image(1))));
  }

  static constexpr std::size_t stack = stack_for<C, G, L>(96);

 public:
  static constexpr GroupBatches<C, G> table = [] {
    GroupBatches<C, G> all{.power = {power, stack}, .decode = {decode, stack}};
    if constexpr (G != Group::gt) all.hash = {hash, stack};
    return all;
  }();
};

template <Curve C, Layout L>
void pair_each(std::span<Gt<C>> out, std::span<const G1<C>> p, std::span<const G2<C>> q) {
  using Target = Packing<C, Group::gt, L>;
  Walk<L> walk =
      start_walk<C, L>(Packing<C, Group::g1, L>::take(p), Packing<C, Group::g2, L>::take(q));
  Target::give(
      out, Target::unpack(FinalExponentiation<C, L>::of(Miller<C, L>::optimal_ate({&walk, 1}))));
}

template <Curve C, Layout L>
inline constexpr Batches<C> batches_on{
    {GroupBatchesOn<C, Group::g1, L>::table, GroupBatchesOn<C, Group::g2, L>::table,
     GroupBatchesOn<C, Group::gt, L>::table},
    {pair_each<C, L>, stack_for<C, Group::gt, L>(80)}};

}  // namespace pairex::detail
