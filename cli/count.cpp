#include "cli/count.hpp"

#include <algorithm>
#include <ostream>

#include "bench/counts.hpp"
#include "bench/variants.hpp"
#include "cli/models.hpp"
#include "cli/usage_error.hpp"
#include "curves/list.hpp"

namespace pairex::cli {
namespace {

bool allows(const std::vector<std::string>& list, std::string_view name) {
  return list.empty() || std::ranges::count(list, name) > 0;
}

std::vector<bench::Count> counts_of(std::string_view curve,
                                    const std::vector<PairingMethod>& methods) {
  std::vector<bench::Count> counts;
  for (const std::string_view stage : bench::pairing_stages) {
    for (const PairingMethod method : methods)
      counts.push_back(
          {stage, name(Model::weierstrass), bench::count_variant(curve, stage, method)});
  }
  if (!counts.empty()) return counts;
  for_each_curve([&]<Curve C>(C) {
    if (C::name == curve) counts = bench::count_operations<C>();
  });
  return counts;
}

}  // namespace

std::vector<std::string> counted_operations() {
  std::vector<std::string> names;
  for (const std::string group : {"g1_", "g2_"}) {
    for (const char* step :
         {"double", "add", "add_mixed", "add_affine", "map", "map_back", "mul"}) {
      names.push_back(group + step);
    }
  }
  names.insert(names.end(), {"gt_square", "gt_square_compressed", "gt_mul", "gt_pow", "miller_loop",
                             "final_exp", "pairing"});
  return names;
}

void execute(const CountOptions& options, const Console& console) {
  const std::vector<PairingMethod> methods = options.pairings.methods();
  const auto operations = methods.empty() ? options.operations : stages_among(options.operations);
  check_models(options.curves,
               options.operations.empty() ? counted_operations() : options.operations,
               options.models, console);
  Table table{.columns = {{"curve", "curve", Align::left},
                          {"op", "operation", Align::left},
                          {"model", "model", Align::left},
                          {"products", "products"},
                          {"squares", "squares"},
                          {"reductions", "reductions"},
                          {"additions", "additions"},
                          {"inversions", "inversions"}}};
  for (const std::string& curve : options.curves) {
    for (const auto& [operation, model, tally] : counts_of(curve, methods)) {
      const bool is_wanted = allows(options.models, model) ||
                             (!points_in(operation) && model == name(Model::weierstrass));
      if (!is_wanted || !allows(operations, operation)) continue;
      table.rows.push_back({curve, std::string(operation), std::string(model), tally.products,
                            tally.squares, tally.reductions, tally.additions, tally.inversions});
    }
  }
  if (table.rows.empty())
    throw UsageError("none of these operations exists on these curves and models");
  name_methods(table, methods);
  print(console.out, table, options.format);
  if (options.format == Format::table) {
    console.out << "\nAll are in Fp. An addition of unreduced values counts as two.\n";
  }
}

}  // namespace pairex::cli
