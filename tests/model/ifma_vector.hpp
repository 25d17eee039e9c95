// The model of an `IfmaVector`.
#pragma once

#include "tests/model/vector.hpp"

namespace pairex::test {

template <std::size_t LaneCount, unsigned LimbBits>
class IfmaModel : public ModelVector<IfmaModel<LaneCount, LimbBits>, LaneCount, LimbBits> {
  using Base = ModelVector<IfmaModel, LaneCount, LimbBits>;
  using Base::build, Base::difference, Base::digit, Base::limb_mask, Base::sum;
  using typename Base::Lane, typename Base::LaneWords, typename Base::Word;
  using LaneSet = detail::LaneSet;

 public:
  PAIREX_KERNEL friend IfmaModel add_in(LaneSet set, const IfmaModel& a, const IfmaModel& b) {
    return build([&](std::size_t i) { return has(set, i) ? sum(a[i], b[i]) : a[i]; });
  }
  PAIREX_KERNEL friend IfmaModel subtract_in(LaneSet set, const IfmaModel& a, const IfmaModel& b) {
    return build([&](std::size_t i) { return has(set, i) ? difference(a[i], b[i]) : a[i]; });
  }
  PAIREX_KERNEL friend IfmaModel shift_left(const IfmaModel& a, const LaneWords& counts) {
    return build([&](std::size_t i) {
      Lane lane = counts[i] < 64 ? a[i] : Lane{};
      for (Word step = 0; step < counts[i] % 64; ++step) lane = sum(lane, lane);
      return lane;
    });
  }
  PAIREX_KERNEL friend IfmaModel add_low(const IfmaModel& to, const IfmaModel& a,
                                         const IfmaModel& b) {
    return build([&](std::size_t i) {
      const Word x = most_digit(a[i]), y = most_digit(b[i]);
      const auto most = high_product(x, y) == 0 ? static_cast<std::int64_t>(x * y) : digit;
      return increased(to[i], a[i].value * b[i].value & limb_mask, most);
    });
  }
  PAIREX_KERNEL friend IfmaModel add_high(const IfmaModel& to, const IfmaModel& a,
                                          const IfmaModel& b) {
    return build([&](std::size_t i) {
      const Word most = high_product(most_digit(a[i]), most_digit(b[i]));
      return increased(to[i], high_product(a[i].value, b[i].value),
                       static_cast<std::int64_t>(most));
    });
  }
  friend IfmaModel permute(LaneSet set, const LaneWords& from, const IfmaModel& a) {
    return permute(set, from, a, a);
  }
  PAIREX_KERNEL friend IfmaModel permute(LaneSet set, const LaneWords& from, const IfmaModel& a,
                                         const IfmaModel& b) {
    return build([&](std::size_t i) {
      return has(set, i) ? (from[i] / LaneCount % 2 == 0 ? a : b)[from[i] % LaneCount] : Lane{};
    });
  }

  template <std::size_t N, std::size_t Limbs>
  static std::array<IfmaModel, Limbs> split(
      const std::array<const detail::Words<N>*, LaneCount>& numbers,
      const detail::Words<Limbs>& bounds) {
    return detail::tabulate<Limbs>([&](std::size_t limb) {
      return Base::load(detail::tabulate<LaneCount>([&](std::size_t i) {
                          return detail::word_at(*numbers[i], limb * LimbBits) & limb_mask;
                        }),
                        bounds[limb]);
    });
  }
  template <std::size_t N, std::size_t Limbs>
  static void join(const std::array<detail::Words<N>*, LaneCount>& numbers,
                   const std::array<IfmaModel, Limbs>& limbs) {
    for (const IfmaModel& limb : limbs) expect_one_limb(limb);
    for (std::size_t i = 0; i < LaneCount; ++i) {
      detail::Words<N> number{};
      for (std::size_t limb = Limbs; limb-- > 0;) {
        number = detail::multiply_low<N>(number, detail::Words<1>{limb_mask + 1});
        number[0] |= limbs[limb][i].value;
      }
      *numbers[i] = number;
    }
  }

 private:
  static bool has(LaneSet set, std::size_t i) { return (set >> i & 1) != 0; }

  /// Adds a value between zero and `most`.
  static Lane increased(const Lane& a, Word value, std::int64_t most) {
    if (__builtin_add_overflow(a.most, most, &most)) {
      throw std::overflow_error("a limb could overflow");
    }
    return {a.value + value, a.least, most};
  }

  static Word most_digit(const Lane& a) {
    return static_cast<Word>(a.least < 0 ? digit : std::min(a.most, digit));
  }

  /// The upper half of the product of the low bits.
  static Word high_product(Word a, Word b) {
    Word high = 0;
    detail::multiply_add(a << (64 - LimbBits), b & limb_mask, 0, high);
    return high;
  }
};

}  // namespace pairex::test
