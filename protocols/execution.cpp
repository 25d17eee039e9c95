// Makes the public calls that a formula names.
#include <algorithm>
#include <stdexcept>

#include "protocols/evaluation.hpp"

namespace pairex::detail {
namespace {

using Kind = Formula::Kind;
using Item = Keeper::Item;

/// A list of one stands at every index.
Boxes spread(Boxes boxes, std::size_t count) {
  if (boxes.size() == 1) boxes.resize(count, Box(boxes[0]));
  return boxes;
}

void append(Boxes& all, Boxes more, std::size_t count) {
  std::ranges::move(spread(std::move(more), count), std::back_inserter(all));
}

}  // namespace

const Bases& Evaluation::bases(std::size_t operand) const {
  for (std::size_t i = 0; i < factors_.size(); ++i) {
    if (step_.terms[i].base == operand) return factors_[i].base;
    if (const auto& partner = factors_[i].partner; partner && step_.terms[i].partner == operand)
      return *partner;
  }
  throw std::logic_error("a formula names an operand that its step lacks");
}

const Boxes& Evaluation::scalars(std::size_t exponent) const {
  for (std::size_t i = 0; i < factors_.size(); ++i) {
    if (const auto& by = factors_[i].exponent; by && step_.terms[i].exponent == exponent)
      return by->values;
  }
  throw std::logic_error("a formula names an exponent that its step lacks");
}

Boxes Evaluation::prepared(const Formula& formula) const {
  const Bases& points = bases(formula.index);
  Boxes lines(points.values.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    lines[i] = points.keepers[i]->get(
        Item::lines, [&] { return CurveCalls::of(curve_).prepare(points.values[i]); });
  }
  return lines;
}

Boxes Evaluation::from_tables(const Formula& formula) const {
  const AnyGroupCalls& group = CurveCalls::of(curve_).in(formula.group);
  const Formula& base = formula.parts[0];
  const Keepers keepers =
      base.kind == Kind::kept ? Keepers{factors_[base.index].keeper} : bases(base.index).keepers;
  Boxes tables(keepers.size());
  for (std::size_t i = 0; i < tables.size(); ++i) {
    if (keepers[i]->is_generator()) continue;
    const Box value = base.kind == Kind::kept ? values(base)[0] : bases(base.index).values[i];
    tables[i] = keepers[i]->get(Item::table, [&] { return group.table(value); });
  }
  Boxes powers = spread(std::move(tables), formula.count);
  std::ranges::transform(powers, spread(scalars(formula.index), formula.count), powers.begin(),
                         group.table_power);
  return powers;
}

Box Evaluation::multi_exp(const Formula& formula) const {
  Boxes elements, exponents;
  for (const Formula& power : formula.parts) {
    append(elements, values(power.parts[0]), power.count);
    append(exponents, scalars(power.index), power.count);
  }
  const AnyGroupCalls& group = CurveCalls::of(curve_).in(formula.group);
  return (formula.kind == Kind::multi_exp ? group.multi_exp : group.multi_exp_vartime)(elements,
                                                                                       exponents);
}

Boxes Evaluation::combined(const Formula& formula) const {
  const AnyGroupCalls& group = CurveCalls::of(curve_).in(formula.group);
  Boxes sums(formula.count);
  for (const Formula& part : formula.parts) {
    const Boxes terms = spread(values(part), formula.count);
    for (std::size_t i = 0; i < terms.size(); ++i) {
      Box& sum = sums[i % sums.size()];
      sum = sum ? group.combine(sum, terms[i]) : terms[i];
    }
  }
  return sums;
}

Box Evaluation::product(const Formula& formula) const {
  Boxes p, q, lines;
  for (std::size_t i = 0; i < formula.parts.size(); i += 2) {
    const Formula &left = formula.parts[i], &right = formula.parts[i + 1];
    const std::size_t count = std::max(left.count, right.count);
    append(p, values(left), count);
    append(right.kind == Kind::prepared ? lines : q, values(right), count);
    q.resize(p.size());
    lines.resize(p.size());
  }
  return CurveCalls::of(curve_).pair_product(p, q, lines);
}

Boxes Evaluation::values(const Formula& formula) const {
  const AnyGroupCalls& group = CurveCalls::of(curve_).in(formula.group);
  const auto part = [&](std::size_t i) { return spread(values(formula.parts[i]), formula.count); };
  switch (formula.kind) {
    case Kind::operand:
      return bases(formula.index).values;
    case Kind::prepared:
      return prepared(formula);
    case Kind::kept:
      return {factors_[formula.index].keeper->get(Item::value, [&] { return product(formula); })};
    case Kind::inverse: {
      Boxes inverses = part(0);
      std::ranges::transform(inverses, inverses.begin(), group.inverse);
      return inverses;
    }
    case Kind::power:
      return group.powers(part(0), spread(scalars(formula.index), formula.count));
    case Kind::table_power:
      return from_tables(formula);
    case Kind::multi_exp:
    case Kind::multi_exp_vartime:
      return {multi_exp(formula)};
    case Kind::total:
    case Kind::each:
      return combined(formula);
    case Kind::product:
      return {product(formula)};
    case Kind::pair_each:
      break;
  }
  return CurveCalls::of(curve_).batch_pair(part(0), part(1));
}

AnyElement Evaluation::by(const Formula& formula) const {
  return {curve_, step_.group, values(formula)[0]};
}

}  // namespace pairex::detail
