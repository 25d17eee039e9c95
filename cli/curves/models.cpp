#include "cli/curves/models.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "cli/curves/built_curves.hpp"
#include "cli/usage_error.hpp"

namespace pairex::cli {

std::vector<std::string> model_names(std::span<const Model> list) {
  std::vector<std::string> names;
  for (const Model model : list) names.emplace_back(name(model));
  return names;
}

std::optional<std::string> why_absent(std::string_view curve, Group group, Model model) {
  // Each model requires a point of this order on the curve.
  constexpr std::array orders{1, 3, 2, 4};
  static_assert(orders.size() == models.size());
  const bool in_g1 = group == Group::g1;
  const auto present = in_g1 ? curve_named(curve).models_g1 : curve_named(curve).models_g2;
  if (std::ranges::count(present, model) > 0) return {};
  return fmt::format("{} of {} has no {} model: its {} has no point of order {}",
                     in_g1 ? "G1" : "G2", curve, name(model), in_g1 ? "curve" : "twist",
                     orders.at(static_cast<std::size_t>(model)));
}

std::optional<Group> points_in(std::string_view operation) {
  if (operation.find("g1") != std::string_view::npos) return Group::g1;
  if (operation.find("g2") != std::string_view::npos) return Group::g2;
  return {};
}

void check_models(std::span<const std::string> curves, std::span<const std::string> operations,
                  std::span<const std::string> names, const Console& console) {
  if (names.size() > models.size()) return;  // every model was selected, so none was singled out
  std::set<Group> groups;
  for (const std::string& operation : operations) {
    if (const auto group = points_in(operation)) groups.insert(*group);
  }
  for (const Model model : models) {
    if (groups.empty() || std::ranges::count(names, name(model)) == 0) continue;
    std::vector<std::string> reasons;
    for (const std::string& curve : curves) {
      for (const Group group : groups) {
        if (const auto reason = why_absent(curve, group, model)) reasons.push_back(*reason);
      }
    }
    if (reasons.size() == curves.size() * groups.size()) throw UsageError(reasons.front());
    for (const std::string& reason : reasons) report(console, reason);
  }
}

}  // namespace pairex::cli
