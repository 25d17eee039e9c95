#include "protocols/keeper.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "cost/step.hpp"

namespace pairex::detail {
namespace {

std::size_t backend_number() { return static_cast<std::size_t>(current_backend()); }

}  // namespace

std::shared_ptr<Keeper> Keeper::of_generator(AnyCurve curve, Group group) {
  static const auto keepers = [] {
    std::vector<std::array<std::shared_ptr<Keeper>, 3>> all(CurveCalls::all().size());
    for (auto& of_curve : all) {
      for (auto& keeper : of_curve) {
        keeper = std::make_shared<Keeper>(endless);
        keeper->is_generator_ = true;
      }
    }
    return all;
  }();
  const auto number = static_cast<std::size_t>(&CurveCalls::of(curve) - CurveCalls::all().data());
  return keepers[number].at(static_cast<std::size_t>(group));
}

double Keeper::uses(Item item) const {
  if (expected_ == endless) return endless;
  const std::scoped_lock lock(mutex_);
  if (items_.at(backend_number()).at(static_cast<std::size_t>(item))) return endless;
  const auto seen = static_cast<double>(seen_);
  return std::ldexp(1.0, std::ilogb(std::max(expected_ - seen, seen + 1)));
}

void Keeper::count_use() {
  const std::scoped_lock lock(mutex_);
  ++seen_;
}

Box Keeper::get(Item item, FunctionRef<Box> make) {
  const std::scoped_lock lock(mutex_);
  Box& held = items_.at(backend_number()).at(static_cast<std::size_t>(item));
  if (!held) held = make();
  return held;
}

}  // namespace pairex::detail
