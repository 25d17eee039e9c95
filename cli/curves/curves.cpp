#include "cli/curves/curves.hpp"

#include <array>
#include <ostream>

#include "cli/curves/built_curves.hpp"
#include "cli/curves/models.hpp"
#include "cli/curves/other_names.hpp"

namespace pairex::cli {
namespace {

std::string family_name(Family family) {
  constexpr std::array names{"BN", "BLS12", "KSS18", "BLS24"};
  return names.at(static_cast<std::size_t>(family));
}

Cell number(std::uint64_t value) { return value; }

}  // namespace

void execute(const CurvesOptions& options, const Console& console) {
  Table table{.columns = {{"name", "curve", Align::left},
                          {"family", "family", Align::left},
                          {"security_bits", "bits"},
                          {"embedding_degree", "k"},
                          {"field_bits", "p"},
                          {"order_bits", "r"},
                          {"scalar_bytes"},
                          {"g1_bytes", "G1"},
                          {"g2_bytes", "G2"},
                          {"gt_bytes", "GT"},
                          {"models_g1", "models in G1", Align::left},
                          {"models_g2", "models in G2", Align::left},
                          {"pairing_power"},
                          {"other_names", "other names", Align::left}}};
  for (const std::string& name : options.curves) {
    const BuiltCurve& curve = curve_named(name);
    table.rows.push_back({curve.name, family_name(curve.family), number(curve.security_bits),
                          number(curve.embedding_degree), number(curve.field_bits),
                          number(curve.order_bits), number(curve.scalar_bytes),
                          number(curve.g1_bytes), number(curve.g2_bytes), number(curve.gt_bytes),
                          model_names(curve.models_g1), model_names(curve.models_g2),
                          curve.pairing_power, other_names(curve.name)});
  }
  Page page(console.out, options.format);
  page.add(table);
  page.add(std::string(security_note) +
           "k: embedding degree; p, r: their bits; G1, G2, GT: bytes of an encoding\n" +
           std::string(bn254_note) + "\n");
}

}  // namespace pairex::cli
