#include "bench/variants.hpp"

#include "bench/workload.hpp"

namespace pairex::bench {
namespace {

template <Curve C>
Workload prepare_on(std::string_view stage, PairingMethod method) {
  using Calls = detail::VariantCalls<C>;
  const auto p = random_element<G1<C>>();
  const auto q = random_element<G2<C>>();
  typename Calls::Value miller_value{};
  Calls::miller_loop(miller_value, p, q, method);
  const bool starts = stage != "final_exp", ends = stage != "miller_loop";
  return {1, [=](std::size_t /*input*/) {
            auto f = miller_value;
            if (starts) Calls::miller_loop(f, p, q, method);
            if (ends) Calls::final_exponentiation(f, method.variant);
            if (starts && ends) Calls::decompress(f, method.variant);
          }};
}

}  // namespace

Workload prepare_variant(std::string_view curve, std::string_view stage, PairingMethod method) {
  Workload found{};
  for_each_curve([&]<Curve C>(C) {
    if (C::name == curve) found = prepare_on<C>(stage, method);
  });
  return found;
}

detail::FieldTally count_variant(std::string_view curve, std::string_view stage,
                                 PairingMethod method) {
  const Workload workload = prepare_variant(curve, stage, method);
  return detail::tally_of([&] { workload.call(0); });
}

Crossover crossover(std::string_view curve, Variant variant) {
  constexpr std::size_t repeats = 100;
  std::vector<Workload> workloads;
  for_each_curve([&]<Curve C>(C) {
    if (C::name != curve) return;
    for (const bool inverts : {true, false}) {
      workloads.push_back(
          {1, [=](std::size_t) { detail::VariantCalls<C>::repeat_in_field(repeats, inverts); },
           repeats});
    }
  });
  for (const Coordinates system : {Coordinates::affine, Coordinates::homogeneous})
    workloads.push_back(prepare_variant(curve, "miller_loop", {variant, system}));
  const auto inversions = [&](std::size_t loop) {
    return static_cast<double>(detail::tally_of([&] { workloads.at(loop).call(0); }).inversions);
  };

  const auto times = time_in_turn(workloads, {.rounds = 24}, [](double) {});
  const Nanoseconds inversion = times.at(0), product = times.at(1);
  const Nanoseconds excess = (times.at(2) - times.at(3)) / (inversions(2) - inversions(3));
  return {(inversion - excess) / product, inversion / product};
}

}  // namespace pairex::bench
