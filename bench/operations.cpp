#include "bench/operations.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <tuple>

#include "bench/workload.hpp"

namespace pairex::bench {
namespace {

template <GroupElement E>
Workload exponentiation() {
  using S = Scalar<typename E::curve>;
  return workload([] { return std::pair(random_element<E>(), S::random()); },
                  [](const E& base, const S& s) { return pow(base, s); });
}

template <Curve C>
Workload pairing() {
  return workload([] { return std::pair(random_element<G1<C>>(), random_element<G2<C>>()); },
                  pair<C>);
}

template <GroupElement E>
Workload decoding() {
  return workload([] { return std::tuple(random_element<E>().encode()); }, E::decode);
}

template <Curve C>
constexpr auto operations = std::to_array<Operation>({
    {"g1_mul", exponentiation<G1<C>>},
    {"g2_mul", exponentiation<G2<C>>},
    {"gt_pow", exponentiation<Gt<C>>},
    {"pairing", pairing<C>},
    {"g1_decode", decoding<G1<C>>},
    {"g2_decode", decoding<G2<C>>},
    {"gt_decode", decoding<Gt<C>>},
});

}  // namespace

std::vector<std::string> operation_names() {
  const auto& table = operations<std::tuple_element_t<0, Curves>>;
  std::vector<std::string> names(table.size());
  std::ranges::transform(table, names.begin(), &Operation::name);
  return names;
}

const Operation& find_operation(std::string_view curve, std::string_view name) {
  std::span<const Operation> table;
  for_each_curve([&]<Curve C>(C) {
    if (C::name == curve) table = operations<C>;
  });
  const auto found = std::ranges::find(table, name, &Operation::name);
  if (found == table.end()) {
    throw Error("this build cannot time " + std::string(name) + " on " + std::string(curve));
  }
  return *found;
}

}  // namespace pairex::bench
