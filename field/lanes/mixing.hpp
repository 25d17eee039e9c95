// Forms a vector whose lanes are given integer combinations of the lanes of other vectors.
//
// The terms of a lane are grouped by the size of their weights. A *pass* takes one such group from
// every lane: it adds and subtracts a few *layers*, each a permutation of one or two sources, and
// then scales each lane of the sum.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "field/lanes/lane_fp.hpp"
#include "field/lanes/symbolic.hpp"

namespace pairex::detail {

struct Layer {
  std::size_t first, second;  // sources, equal if one suffices
  LaneWords from;
  LaneSet added, subtracted;
  bool in_place;  // no lane moves
};

struct Pass {
  std::size_t begin, end;  // its layers
  LaneWords scale;
};

struct Plan {
  std::array<Layer, 40> layers;
  std::array<Pass, 8> passes;
  std::size_t pass_count;
  int weight;  // the largest sum of the sizes of a lane's weights
};

template <std::size_t Vectors>
class Planner {
  using Forms = std::array<Form<Vectors>, lane_count>;

 public:
  static constexpr Plan plan(Forms forms) {
    Plan result{};
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      int sum = 0;
      for (const int weight : forms[lane].weights) sum += size(weight);
      result.weight = std::max(result.weight, sum);
    }
    for (std::size_t layers = 0; any(forms);) {
      Pass& pass = result.passes.at(result.pass_count++);
      Forms group{};
      for (std::size_t lane = 0; lane < lane_count; ++lane) {
        pass.scale[lane] = take_group(forms[lane], group[lane]);
      }
      pass.begin = layers;
      while (any(group)) result.layers.at(layers++) = take_best_layer(group);
      pass.end = layers;
    }
    return result;
  }

 private:
  static constexpr int size(int weight) { return weight < 0 ? -weight : weight; }
  static constexpr LaneSet only(std::size_t lane) { return static_cast<LaneSet>(1U << lane); }

  static constexpr bool any(const Forms& forms) {
    for (const auto& form : forms) {
      for (const int weight : form.weights) {
        if (weight != 0) return true;
      }
    }
    return false;
  }

  /// Moves the terms with the largest weights to `group`, and returns that weight.
  static constexpr Word take_group(Form<Vectors>& form, Form<Vectors>& group) {
    int largest = 1;
    for (const int weight : form.weights) largest = std::max(largest, size(weight));
    for (std::size_t i = 0; i < form.weights.size(); ++i) {
      if (size(form.weights[i]) == largest) std::swap(form.weights[i], group.weights[i]);
    }
    return static_cast<Word>(largest);
  }

  /// One term from each lane that has one in these sources. Positive terms go first, because a
  /// layer of one sign takes one addition, and of those a term that is in its lane already.
  static constexpr Layer layer_from(const Forms& group, std::size_t first, std::size_t second) {
    Layer layer{first, first, {}, 0, 0, true};
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      int best = 0;
      for (std::size_t i = 0; i < (first == second ? 1 : 2) * lane_count; ++i) {
        const int weight = group[lane].weights[index(first, second, i)];
        const int merit = weight == 0 ? 0 : (weight > 0 ? 3 : 1) + (i == lane ? 1 : 0);
        if (merit > best) layer.from[lane] = i;
        best = std::max(best, merit);
      }
      if (best == 0) continue;
      (best >= 3 ? layer.added : layer.subtracted) |= only(lane);
      if (layer.from[lane] >= lane_count) layer.second = second;
      if (layer.from[lane] != lane) layer.in_place = false;
    }
    return layer;
  }

  static constexpr std::size_t index(std::size_t first, std::size_t second, Word from) {
    return (from < lane_count ? first : second) * lane_count + from % lane_count;
  }

  /// Serves the most lanes, counting those most that have most terms left.
  static constexpr Layer take_best_layer(Forms& group) {
    std::array<int, lane_count> left{};
    std::array<bool, Vectors> needed{};
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      for (std::size_t i = 0; i < Vectors * lane_count; ++i) {
        if (group[lane].weights[i] == 0) continue;
        ++left[lane];
        needed[i / lane_count] = true;
      }
    }
    Layer best{};
    int best_merit = 0;
    for (std::size_t first = 0; first < Vectors; ++first) {
      for (std::size_t second = first; needed[first] && second < Vectors; ++second) {
        if (!needed[second]) continue;
        const Layer layer = layer_from(group, first, second);
        int merit = layer.in_place ? 1 : 0;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
          if (((layer.added | layer.subtracted) & only(lane)) != 0) merit += 2 * left[lane] * left[lane];
        }
        if (merit > best_merit) best = layer;
        best_merit = std::max(best_merit, merit);
      }
    }
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      if (((best.added | best.subtracted) & only(lane)) == 0) continue;
      group[lane].weights[index(best.first, best.second, best.from[lane])] = 0;
    }
    return best;
  }
};

/// Each lane times its own constant: one shift for each set bit.
template <LaneWords Scale, Vector V>
PAIREX_INLINE V scaled(V v) {
  static constexpr auto lowest = tabulate<lane_count>(
      [](std::size_t lane) { return static_cast<Word>(std::countr_zero(Scale[lane])); });
  constexpr auto rest =
      tabulate<lane_count>([](std::size_t lane) { return Scale[lane] & (Scale[lane] - 1); });
  const V first = lowest == LaneWords{} ? v : shift_left(v, lowest);
  if constexpr (rest == LaneWords{}) {
    return first;
  } else {
    return first + scaled<rest>(v);
  }
}

/// Carries out the plan `P`. Lanes that it does not use become zero.
template <const Plan& P, Additive Limbs, std::size_t Vectors>
class Mixer {
  using V = typename Limbs::Lane;
  using Sources = std::array<const Limbs*, Vectors>;

 public:
  PAIREX_INLINE static Limbs mix(const Sources& sources) {
    if constexpr (P.pass_count == 0) {
      return Limbs::zero();
    } else {
      return passes_up_to<P.pass_count - 1>(sources);
    }
  }

 private:
  template <std::size_t Last>
  PAIREX_INLINE static Limbs passes_up_to(const Sources& sources) {
    if constexpr (Last == 0) {
      return pass<0>(sources);
    } else {
      return passes_up_to<Last - 1>(sources) + pass<Last>(sources);
    }
  }

  template <std::size_t Number>
  PAIREX_INLINE static Limbs pass(const Sources& sources) {
    static constexpr Pass current = P.passes[Number];
    const auto sum = Limbs::build([&](std::size_t limb) PAIREX_FLAT {
      return add_layers<current.begin, current.end, true>(V::splat(0), sources, limb);
    });
    if constexpr (std::ranges::max(current.scale) <= 64) {
      return Limbs::build([&](std::size_t i)
                              PAIREX_FLAT { return scaled<current.scale>(sum.limbs[i]); });
    } else {  // would overflow a limb, so the multiplier spreads it over two
      const V scale = V::load(current.scale, std::ranges::max(current.scale));
      return Limbs::build([&](std::size_t i) PAIREX_FLAT {
        const V own = i + 1 < Limbs::size ? add_low(V::splat(0), sum.limbs[i], scale)
                                          : scaled<current.scale>(sum.limbs[i]);
        if (i == 0) return own;
        const V below = sum.limbs[i - 1];
        return add_high(own + scaled<current.scale>(high_bits(below)), below, scale);
      });
    }
  }

  template <std::size_t Number, std::size_t End, bool IsFirst>
  PAIREX_INLINE static V add_layers(V sum, const Sources& sources, std::size_t limb) {
    static constexpr Layer layer = P.layers[Number];
    constexpr LaneSet lanes = layer.added | layer.subtracted;
    V term = sources[layer.first]->limbs[limb];
    if constexpr (layer.first != layer.second) {
      term = permute(lanes, layer.from, term, sources[layer.second]->limbs[limb]);
    } else if constexpr (!layer.in_place) {
      term = permute(lanes, layer.from, term);
    }

    if constexpr (layer.in_place || (layer.added != 0 && layer.subtracted != 0)) {
      if constexpr (layer.added != 0) sum = add_in(layer.added, sum, term);
      if constexpr (layer.subtracted != 0) sum = subtract_in(layer.subtracted, sum, term);
    } else if constexpr (layer.added == 0) {
      sum = sum - term;
    } else {
      sum = IsFirst ? term : sum + term;
    }

    if constexpr (Number + 1 == End) {
      return sum;
    } else {
      return add_layers<Number + 1, End, false>(sum, sources, limb);
    }
  }
};

}  // namespace pairex::detail
