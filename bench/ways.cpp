#include "bench/ways.hpp"

#include <array>

#include "backends/choice.hpp"
#include "bench/workload.hpp"

namespace pairex::bench {
namespace {

template <GroupElement E>
Workload exponentiations(const std::function<E(const E&, const ScalarOf<E>&)>& call) {
  return workload([] { return std::pair(random_element<E>(), ScalarOf<E>::random()); }, call);
}

template <GroupElement E>
constexpr Ways ways{.models = models_of<E>(),
                    .dimension = detail::split_dimension<typename E::curve, E::group>,
                    .fastest = fastest_model<E>,
                    .on_model =
                        [](Model model) {
                          return exponentiations<E>([=](const E& base, const ScalarOf<E>& s) {
                            return detail::ModelCalls<E>::multiply(model, s, base);
                          });
                        },
                    .by_method =
                        [](const detail::Method& method) {
                          return exponentiations<E>([=](const E& base, const ScalarOf<E>& s) {
                            return detail::power_by(method, base, s);
                          });
                        }};

}  // namespace

Ways ways_of(std::string_view curve, Group group) {
  std::array<Ways, 3> found{};
  for_each_curve([&]<Curve C>(C) {
    if (C::name == curve) found = {ways<G1<C>>, ways<G2<C>>, ways<Gt<C>>};
  });
  return found.at(static_cast<std::size_t>(group));
}

std::optional<Group> exponentiated_in(std::string_view operation) {
  if (operation == "g1_mul") return Group::g1;
  if (operation == "g2_mul") return Group::g2;
  if (operation == "gt_pow") return Group::gt;
  return {};
}

}  // namespace pairex::bench
