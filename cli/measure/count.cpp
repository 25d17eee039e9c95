#include "cli/measure/count.hpp"

#include <algorithm>
#include <ostream>

#include "bench/variants.hpp"
#include "cli/curves/models.hpp"
#include "cli/usage_error.hpp"
#include "runtime/study.hpp"

namespace pairex::cli {
namespace {

bool allows(const std::vector<std::string>& list, std::string_view name) {
  return list.empty() || std::ranges::count(list, name) > 0;
}

std::vector<detail::OperationCount> counts_of(AnyCurve curve,
                                              const std::vector<PairingMethod>& methods) {
  std::vector<detail::OperationCount> counts;
  for (const std::string_view stage : bench::pairing_stages) {
    for (const PairingMethod method : methods)
      counts.push_back(
          {stage, name(Model::weierstrass), bench::count_variant(curve, stage, method)});
  }
  return counts.empty() ? detail::study_of(curve).count_operations() : counts;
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
    for (const auto& [operation, model, tally] : counts_of(AnyCurve::named(curve), methods)) {
      const bool has_model = points_in(operation) || model != name(Model::weierstrass);
      if ((has_model && !allows(options.models, model)) || !allows(operations, operation)) continue;
      table.rows.push_back({curve, std::string(operation),
                            has_model ? Cell(std::string(model)) : Cell(), tally.products,
                            tally.squares, tally.reductions, tally.additions, tally.inversions});
    }
  }
  if (table.rows.empty())
    throw UsageError("none of these operations exists on these curves and models");
  name_methods(table, methods);
  Page page(console.out, options.format);
  page.add(table);
  page.add("All are in Fp. An addition of unreduced values counts as two.\n");
}

}  // namespace pairex::cli
