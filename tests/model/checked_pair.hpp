// A model of two doubles that carries, beside each value, the largest size that any input could
// have given it. Those depend on no data, so one run of a formula proves that it is always exact.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "field/doubles/pair.hpp"

namespace pairex::test {

class CheckedPair {
  using Simd = detail::SimdPair;

 public:
  CheckedPair() = default;

  static CheckedPair load(detail::IntegerPair integers, std::int32_t bound) {
    return {Simd::load(integers, bound), Simd::load({bound, bound}, 0)};
  }
  [[nodiscard]] detail::IntegerPair store() const {
    if (std::max(most_.lanes[0], most_.lanes[1]) >= 0x1p31)
      throw std::overflow_error("a coefficient could pass 31 bits");
    return value_.store();
  }

  friend CheckedPair operator+(CheckedPair a, CheckedPair b) {
    return {a.value_ + b.value_, a.most_ + b.most_};
  }
  friend CheckedPair operator-(CheckedPair a, CheckedPair b) {
    return {a.value_ - b.value_, a.most_ + b.most_};
  }
  friend CheckedPair operator*(CheckedPair a, CheckedPair b) {
    return {a.value_ * b.value_, a.most_ * b.most_};
  }
  [[nodiscard]] CheckedPair scaled(std::int32_t first, std::int32_t second) const {
    return {value_.scaled(first, second), most_.scaled(std::abs(first), std::abs(second))};
  }
  template <int First, int Second>
  [[nodiscard]] CheckedPair shuffled() const {
    return {value_.shuffled<First, Second>(), most_.shuffled<First, Second>()};
  }

  /// The reciprocal and the product by it each round by at most 2^-53 of the value, so the rest is
  /// within 2 of half the radix. The multiple that is taken off must be exact too.
  CheckedPair take_multiple_of(std::int32_t radix) {
    const Simd most_quotient{
        {std::ceil(most_.lanes[0] / radix) + 1, std::ceil(most_.lanes[1] / radix) + 1}};
    const CheckedPair quotient(value_.take_multiple_of(radix), most_quotient);
    static_cast<void>(quotient.scaled(radix, radix));
    most_ = Simd::load({radix / 2 + 3, radix / 2 + 3}, 0);
    return quotient;
  }

  friend void assign_if(detail::Mask condition, CheckedPair& target, CheckedPair source) {
    assign_if(condition, target.value_, source.value_);
    for (const int i : {0, 1})
      target.most_.lanes[i] = std::max(target.most_.lanes[i], source.most_.lanes[i]);
  }

 private:
  /// A bound below 2^53 is itself exact.
  PAIREX_KERNEL CheckedPair(Simd value, Simd most) : value_(value), most_(most) {
    if (std::max(most.lanes[0], most.lanes[1]) >= 0x1p53)
      throw std::overflow_error("a double could pass 53 bits");
  }

  Simd value_{}, most_{};
};

}  // namespace pairex::test
