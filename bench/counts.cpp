// Counts the operations of PAIREX_CURVE.
#define PAIREX_COMPACT

#include "bench/counts.hpp"

#include <array>

#include "backends/choice.hpp"
#include "bench/counting_field.hpp"
#include "bench/ways.hpp"
#include "groups/gt/traits.hpp"
#include "groups/in_model.hpp"
#include "groups/power.hpp"
#include "pairing/product.hpp"

namespace pairex::bench {
namespace {

using detail::Addends;
using detail::tally_of;
using C = PAIREX_CURVE;
using L = detail::Serial<detail::Constants<C>, Counting>;
using Counts = std::vector<Count>;

template <Group G, Model M>
void count_powers(Counts& counts, std::string_view operation) {
  const auto by = [](const detail::Method& method) {
    return tally_of([&] {
      detail::GroupPower<detail::Traits<C, G, L>, M>::of({}, detail::Mask::from_bit(0),
                                                         detail::ScalarStorage<C>{}, method);
    });
  };
  const auto method = detail::choose_method(C::name, G, detail::split_dimension<C, G>,
                                            Backend::portable, std::array{M});
  if (M == Model::weierstrass) counts.push_back({operation, plain_name, by(detail::plain_method)});
  counts.push_back({operation, name(M), by(method)});
}

template <Group G, Model M>
void count_model(Counts& counts) {
  using Law = typename detail::Traits<C, G, L>::template LawOf<M>;
  const typename Law::Element p{};
  const auto note = [&](std::string_view in_g1, std::string_view in_g2, auto step) {
    counts.push_back({G == Group::g1 ? in_g1 : in_g2, name(M), tally_of(step)});
  };
  note("g1_double", "g2_double", [&] { Law::twice(p); });
  note("g1_add", "g2_add", [&] { Law::combine(p, p); });
  note("g1_add_mixed", "g2_add_mixed", [&] { Law::template combine<Addends::mixed>(p, p); });
  note("g1_add_affine", "g2_add_affine", [&] { Law::template combine<Addends::affine>(p, p); });
  if constexpr (M != Model::weierstrass) {
    note("g1_map", "g2_map", [] { Law::from_weierstrass({}, detail::Mask::from_bit(0)); });
    note("g1_map_back", "g2_map_back", [&] { Law::to_weierstrass(p); });
  }
  count_powers<G, M>(counts, G == Group::g1 ? "g1_mul" : "g2_mul");
}

void count_target(Counts& counts) {
  using Field = detail::Sextic<L>;
  using Law = detail::Cyclotomic<L>;
  const auto note = [&](std::string_view operation, auto step) {
    counts.push_back({operation, name(Model::weierstrass), tally_of(step)});
  };
  const auto miller = [] {
    return detail::miller_product<C, L>(1, [](std::size_t) { return detail::Walk<L>({}, {}); });
  };
  note("gt_square", [] { Law::twice(Law::Element{}); });
  note("gt_square_compressed", [] { Law::twice(Law::Compressed{}, 1); });
  note("gt_mul", [] { Field::times({}, {}); });
  count_powers<Group::gt, Model::weierstrass>(counts, "gt_pow");
  note("miller_loop", miller);
  note("final_exp", [] { detail::FinalExponentiation<C, L>::of({}); });
  note("pairing", [&] { detail::FinalExponentiation<C, L>::of(miller()); });
}

template <Group G>
void count_points(Counts& counts) {
  detail::for_each_index<models.size()>([&]<std::size_t I>(detail::Index<I>) {
    if constexpr (has_model<Element<C, G>>(models[I])) count_model<G, models[I]>(counts);
  });
}

}  // namespace

template <>
std::vector<Count> count_operations<C>() {
  Counts counts;
  count_points<Group::g1>(counts);
  count_points<Group::g2>(counts);
  count_target(counts);
  return counts;
}

}  // namespace pairex::bench
