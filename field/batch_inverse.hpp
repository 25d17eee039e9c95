// Many inverses for the price of one (Montgomery 1987).
#pragma once

#include <cstddef>
#include <span>

#include "field/extension.hpp"

namespace pairex::detail {

/// Zero gives zero and leaves the others right. The two spans have one length and do not overlap.
template <Ring T>
void batch_inverse(std::span<T> inverses, std::span<const T> values) {
  const auto or_one = [](const T& a) { return select(is_zero(a), one<T>(), a); };
  if (values.empty()) return;
  T running = or_one(values[0]);
  for (std::size_t i = 1; i < values.size(); ++i) {
    inverses[i] = running;
    running = running * or_one(values[i]);
  }
  running = inverse(running);
  for (std::size_t i = values.size() - 1; i > 0; --i) {
    inverses[i] = select(is_zero(values[i]), T{}, inverses[i] * running);
    running = running * or_one(values[i]);
  }
  inverses[0] = select(is_zero(values[0]), T{}, running);
}

}  // namespace pairex::detail
