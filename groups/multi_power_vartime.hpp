// Sums of multiples by public scalars. Each term is first split by the endomorphism. With one term,
// the base may be a secret.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/buffer.hpp"
#include "glv_gls/decompose.hpp"
#include "glv_gls/public_power.hpp"
#include "groups/slots.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline groups::inline PAIREX_ISA {

template <Curve C, Group G, Layout L>
class MultiPowerVartime {
  using T = Traits<C, G, L>;
  using P = Packing<C, G, L>;
  using Law = typename P::Law;
  using Packed = typename P::Packed;
  using Wide = WideFor<G, L>;
  using A = Affine<C, G, Wide>;
  using Bases = Strided<const Storage<C, G>>;
  using Scalars = Strided<const ScalarStorage<C>>;

  static constexpr std::size_t dimension = T::lattice.dimension;
  static constexpr std::size_t bits = T::lattice.bits;
  static constexpr std::size_t words = words_for(bits + 1);

  /// Up to so many terms, Straus's method is the faster.
  static constexpr std::size_t few_points = Wide::width == 1 ? 24 : 12;
  static constexpr std::size_t few = (G == Group::gt ? 64 : few_points) / dimension;
  static_assert(few > 0);
  /// Sums of more than `slab` terms are cut. Lanes add small points faster than main memory yields
  /// them, so there a part must fit the cache.
  static constexpr std::size_t slot = sizeof(typename Wide::template SingleLane<typename A::Short>);
  static constexpr std::size_t mebibytes = Wide::width > 1 && slot <= 256 ? 8 : 256;
  static constexpr std::size_t slab = (mebibytes << 20) / (dimension * slot);

 public:
  static Packed of(Bases bases, Scalars scalars) {
    if (bases.size() <= few) return by_straus(bases, scalars);
    Packed sum = Law::identity();
    const std::size_t size = (bases.size() - 1) / ((bases.size() - 1) / slab + 1) + 1;
    for (std::size_t first = 0; first < bases.size(); first += size) {
      const std::size_t count = std::min(size, bases.size() - first);
      sum = Law::combine(sum,
                         by_pippenger(bases.subspan(first, count), scalars.subspan(first, count)));
    }
    return sum;
  }

 private:
  PAIREX_KERNEL static MiniScalars<dimension, bits> split(const ScalarStorage<C>& scalar) {
    return decompose(plain_scalar<C, L>(scalar), T::lattice);
  }

  static Packed by_straus(Bases bases, Scalars scalars) {
    constexpr std::size_t room = WindowedNaf<words>::largest_table;
    std::vector<WindowedNaf<words>> chains(bases.size() * dimension);
    std::vector<NafDigits> exponents(chains.size());
    Buffer memory(chains.size() * room * sizeof(Packed));
    const auto tables = memory.as<Packed>();
    std::size_t j = 0;
    for (std::size_t i = 0; i < bases.size(); ++i) {
      const auto mini = split(scalars[i]);
      std::size_t needed = dimension;  // a small scalar needs no images
      while (needed > 1 && mini.magnitudes[needed - 1] == Words<words>{}) --needed;
      for (std::size_t d = 0; d < needed; ++d, ++j) {
        chains[j] = WindowedNaf<words>::cheapest({mini.sign_bits[d] != 0, mini.magnitudes[d]});
        exponents[j] = chains[j].digits();
        tables[j * room] =
            d == 0 ? P::pack(P::elements_from(bases, i)) : T::endomorphism(tables[(j - 1) * room]);
      }
    }
    return straus<Law>(std::span(exponents).first(j), tables, room);
  }

  /// Image d of base i goes in slot `dimension` i + d.
  static void fill(Slots<C, G, Wide>& slots, Bases bases) {
    std::vector<typename A::Full> room(A::most);
    std::vector<typename A::Short> affine(A::most);
    slots.resize((bases.size() + Wide::width) * dimension);
    for (std::size_t first = 0; first < bases.size();) {
      const Bases some =
          bases.subspan(first, std::min(A::most * Wide::width, bases.size() - first));
      const std::size_t count = A::normalise(affine, some, room);
      for (std::size_t i = 0; i < count; ++i, first += Wide::width) {
        auto image = A::full(affine[i]);
        for (std::size_t d = 0; d < dimension; ++d) {
          if (d > 0) image = Traits<C, G, Wide>::endomorphism(image);
          slots.put([&](std::size_t lane) { return (first + lane) * dimension + d; },
                    A::shortened(image));
        }
      }
    }
  }

  static std::vector<Word> exponents(Bases bases, Scalars scalars) {
    std::vector<Word> all(bases.size() * dimension * words);
    for (std::size_t i = 0; i < bases.size(); ++i) {
      if (P::is_identity(bases[i]).declassify()) continue;
      auto mini = split(scalars[i]);
      for (std::size_t d = 0; d < dimension; ++d) {
        mini.magnitudes[d].back() |= mini.sign_bits[d] << 63;
        std::ranges::copy(mini.magnitudes[d], &all[(i * dimension + d) * words]);
      }
    }
    return all;
  }

  static Packed by_pippenger(Bases bases, Scalars scalars) {
    const std::size_t count = bases.size() * dimension;
    Slots<C, G, Wide> slots(2 * count);
    fill(slots, bases);
    const auto add = [&](std::span<Addition> additions, std::size_t needed) {
      slots.resize(needed);
      slots.add(additions);
    };

    Packed sum = Law::identity();
    std::size_t reached = bits;
    const auto collect = [&](std::span<const PlacedSlot> placed) {
      for (std::size_t first = 0; first < placed.size(); first += Wide::width) {
        const auto stored =
            Packing<C, G, Wide>::unpack(A::full(slots.get(placed, first, &PlacedSlot::slot)));
        for (std::size_t i = 0; i < std::min(Wide::width, placed.size() - first); ++i) {
          const std::size_t position = placed[first + i].position;
          double_repeatedly<Law>(sum, std::exchange(reached, position) - position);
          sum = Law::combine(sum, P::pack({stored[i]}));
        }
      }
    };
    pippenger({add, collect}, {exponents(bases, scalars), bits}, bucket_window(count, bits));
    double_repeatedly<Law>(sum, reached);
    return sum;
  }
};

}  // namespace pairex::detail::inline groups::inline PAIREX_ISA
PAIREX_ISA_END
