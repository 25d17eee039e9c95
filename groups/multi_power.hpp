// Constant-time sums of multiples: the one exponentiation loop, with its doublings shared.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "core/buffer.hpp"
#include "groups/in_model.hpp"
#include "groups/packing.hpp"
#include "groups/power.hpp"

namespace pairex::detail {

template <Curve C, Group G, Layout L>
class MultiPower {
  using P = Packing<C, G, L>;
  using Power = GroupPower<Traits<C, G, L>, model_of_sums(models_of<Element<C, G>>())>;
  using Packed = typename P::Packed;
  using Bases = std::span<const Element<C, G>>;
  using Scalars = std::span<const Scalar<C>>;

  static constexpr std::size_t dimension = Power::dimension;
  static constexpr Windows windows = Windows::usual(dimension);
  static constexpr std::size_t entries = dimension / windows.rows * windows.table_size();
  /// So many terms of each lane share their doublings. More would push the tables out of the cache.
  static constexpr std::size_t together =
      std::clamp<std::size_t>((std::size_t{1} << 19) / (entries * sizeof(Packed)), 4, 64);

 public:
  /// Term i goes to lane i modulo the width, and each lane gets the sum of its own.
  static Packed of(Bases bases, Scalars scalars) {
    Packed sum = P::Law::identity();
    for (std::size_t first = 0; first < bases.size(); first += together * L::width) {
      const std::size_t count = std::min(together * L::width, bases.size() - first);
      const Packed part = of_few(bases.subspan(first, count), scalars.subspan(first, count));
      sum = first == 0 ? part : P::Law::combine(sum, part);
    }
    return sum;
  }

 private:
  static Packed of_few(Bases bases, Scalars scalars) {
    using Number = typename Power::Number;
    const std::size_t terms = (bases.size() + L::width - 1) / L::width;
    const std::size_t rows = terms * dimension;
    Buffer elements((rows + terms * entries) * sizeof(Packed));
    Buffer numbers(rows * L::width * sizeof(Number));
    const auto images = elements.as<Packed>().first(rows);
    const auto k_from = [&](std::size_t row) {
      return tabulate<L::width>(
          [&](std::size_t lane) { return numbers.as<Number>().subspan(lane * rows + row); });
    };

    for (std::size_t term = 0, next = 0; term < terms; ++term) {
      PerLane<ScalarStorage<C>, L> plain{};
      for (auto& scalar : plain) {
        if (next < scalars.size()) scalar = plain_scalar<C, L>(Access::storage(scalars[next++]));
      }
      // Neither model asks which bases are the identity.
      Power::split(images.subspan(term * dimension), k_from(term * dimension),
                   P::pack(P::take(bases, term * L::width)), Mask::from_bit(0), plain);
    }
    return Power::leave(joint_power<typename Power::G>(images, k_from(0),
                                                       Traits<C, G, L>::lattice.bits, windows,
                                                       elements.as<Packed>().subspan(rows)));
  }
};

}  // namespace pairex::detail
