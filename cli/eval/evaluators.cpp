#include "cli/eval/evaluators.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <vector>

#include "cli/usage_error.hpp"
#include "core/error.hpp"
#include "runtime/study.hpp"

namespace pairex::cli {
namespace {

using detail::AnyElement;
using detail::AnyScalar;
using detail::GroupCalls;

/// Adds the position of the operand to any error from `parse`.
template <std::invocable<std::string_view> Parse>
auto read_operand(Operands operands, std::size_t index, Parse parse) {
  try {
    return parse(operands[index]);
  } catch (const Error& error) {
    throw Error(fmt::format("argument {}: {}", index + 1, error.what()));
  }
}

AnyElement element_at(const GroupCalls& group, Operands operands, std::size_t index) {
  return read_operand(operands, index, [&](std::string_view text) { return group.parse(text); });
}

AnyScalar scalar_at(AnyCurve curve, Operands operands, std::size_t index) {
  return read_operand(operands, index, [&](std::string_view text) {
    return detail::scalars_of(curve).parse_reduced(text);
  });
}

std::optional<Model> model_for(const GroupCalls& group, const Settings& settings) {
  return group.facts().group == Group::gt ? std::nullopt : settings.model;
}

AnyElement exponentiation(const GroupCalls& group, Operands operands, const Settings& settings) {
  const AnyScalar exponent = scalar_at(settings.curve, operands, 0);
  const AnyElement base = element_at(group, operands, 1);
  const auto model = model_for(group, settings);
  return model ? group.multiply(*model, exponent, base) : pow(base, exponent);
}

AnyElement group_law(const GroupCalls& group, Operands operands, const Settings& settings) {
  const AnyElement a = element_at(group, operands, 0);
  const AnyElement b = element_at(group, operands, 1);
  const auto model = model_for(group, settings);
  if (!model) return combine(a, b);
  return group.from_model(group.add_in_model(group.to_model(*model, a), group.to_model(*model, b)));
}

AnyElement pairing(const GroupCalls& gt, Operands operands, const Settings& settings) {
  const detail::CurveCalls& curve = detail::calls_of(settings.curve);
  std::vector<AnyElement> p, q;
  for (std::size_t i = 0; i < operands.size(); i += 2) {
    p.push_back(element_at(curve.group(Group::g1), operands, i));
    q.push_back(element_at(curve.group(Group::g2), operands, i + 1));
  }
  if (!settings.method) return curve.pair_product({p, q}, {});
  AnyElement product = gt.identity();
  for (std::size_t i = 0; i < p.size(); ++i)
    product =
        combine(product, detail::study_of(settings.curve).pair_by(*settings.method, p[i], q[i]));
  return product;
}

AnyElement textbook_pairing(const GroupCalls& gt, Operands operands, const Settings& settings) {
  if (settings.method) throw UsageError("pairing_textbook takes neither --variant nor --miller");
  const detail::CurveCalls& curve = detail::calls_of(settings.curve);
  AnyElement product = gt.identity();
  for (std::size_t i = 0; i < operands.size(); i += 2) {
    const AnyElement p = element_at(curve.group(Group::g1), operands, i);
    product = combine(product,
                      curve.pair_textbook(p, element_at(curve.group(Group::g2), operands, i + 1)));
  }
  return product;
}

AnyElement decoding(const GroupCalls& group, Operands operands, const Settings& /*settings*/) {
  return element_at(group, operands, 0);
}

AnyElement multi_exponentiation(const GroupCalls& group, Operands operands,
                                const Settings& settings) {
  std::vector<AnyScalar> exponents;
  std::vector<AnyElement> bases;
  for (std::size_t i = 0; i < operands.size(); i += 2) {
    exponents.push_back(scalar_at(settings.curve, operands, i));
    bases.push_back(element_at(group, operands, i + 1));
  }
  return group.multi_exp_vartime(bases, exponents, {});
}

AnyElement hashing(const GroupCalls& group, Operands operands, const Settings& /*settings*/) {
  return group.hash(operands[1], operands[0]);
}

constexpr auto all_evaluators = std::to_array<Evaluator>({
    {"g1_mul", "S P", exponentiation, Group::g1},
    {"g2_mul", "S Q", exponentiation, Group::g2},
    {"gt_pow", "S G", exponentiation, Group::gt},
    {"g1_add", "P P", group_law, Group::g1},
    {"g2_add", "Q Q", group_law, Group::g2},
    {"gt_mul", "G G", group_law, Group::gt},
    {"pairing", "P Q", pairing, Group::gt, Arity::repeated},
    {"pairing_textbook", "P Q", textbook_pairing, Group::gt, Arity::repeated},
    {"g1_msm", "S P", multi_exponentiation, Group::g1, Arity::repeated},
    {"g2_msm", "S Q", multi_exponentiation, Group::g2, Arity::repeated},
    {"gt_msm", "S G", multi_exponentiation, Group::gt, Arity::repeated},
    {"g1_decode", "P", decoding, Group::g1},
    {"g2_decode", "Q", decoding, Group::g2},
    {"gt_decode", "G", decoding, Group::gt},
    {"hash_to_g1", "DST MESSAGE", hashing, Group::g1},
    {"hash_to_g2", "DST MESSAGE", hashing, Group::g2},
});

}  // namespace

bool Evaluator::takes(std::size_t count) const {
  const auto listed = static_cast<std::size_t>(std::ranges::count(operands, ' ')) + 1;
  return arity == Arity::fixed ? count == listed : count > 0 && count % listed == 0;
}

std::string Evaluator::synopsis() const {
  return arity == Arity::fixed ? fmt::format("{} {}", name, operands)
                               : fmt::format("{0} {1} [{1} ...]", name, operands);
}

std::span<const Evaluator> evaluators() { return all_evaluators; }

}  // namespace pairex::cli
