#include "cost/way.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace pairex::detail {
namespace {

using Kind = Formula::Kind;
using Place = Way::Place;
using Formulas = std::vector<Formula>;

/// A power that has yet to be told how it is computed.
struct Power {
  Formula base;
  std::optional<std::size_t> exponent{};
  bool uses_table = false;
};

Formula around(Kind kind, Formula part, std::size_t count, std::size_t index = 0) {
  Formula whole{kind, part.group, count, index};
  whole.parts.push_back(std::move(part));
  return whole;
}

Formula total(Formulas parts) {
  if (parts.size() == 1 && parts[0].count == 1) return std::move(parts[0]);
  const Group group = parts[0].group;
  return {Kind::total, group, 1, 0, std::move(parts)};
}

class Lowering {
 public:
  Lowering(const Step& step, const Way& way) : step_(&step), way_(&way) {}

  Formula result() && {
    for (std::size_t i = 0; i < step_->terms.size(); ++i) place(i);
    for (auto& [exponent, pairs] : raised_in_gt_)
      powers_.push_back({{Kind::product, Group::gt, 1, 0, std::move(pairs)}, exponent});
    Formulas pairs;
    for (auto& [anchor, powers] : anchored_) {
      const bool is_list = step_->operands[anchor].count > 1;
      add_pair(pairs, operand(anchor), is_list ? each(std::move(powers)) : sum(std::move(powers)));
    }
    if (!pairs.empty()) powers_.push_back({{Kind::product, Group::gt, 1, 0, std::move(pairs)}});
    return sum(std::move(powers_));
  }

 private:
  [[nodiscard]] Formula operand(std::size_t index) const {
    return {Kind::operand, step_->operands[index].group, step_->operands[index].count, index};
  }

  void place(std::size_t index) {
    const Term& term = step_->terms[index];
    const Way::OfTerm way = way_->terms[index];
    const auto power_of = [&](Formula base) -> Power {
      const std::size_t count = base.count;
      if (term.is_inverted) return {around(Kind::inverse, std::move(base), count)};
      return {std::move(base), term.exponent, way.uses_table};
    };
    const std::size_t p = step_->side_of(term, Group::g1), q = step_->side_of(term, Group::g2);
    const std::size_t exponent = term.exponent.value_or(0);
    if (!term.partner) {
      powers_.push_back(power_of(operand(term.base)));
    } else if (way.place == Place::g1) {
      anchored_[q].push_back(power_of(operand(p)));
    } else if (way.place == Place::g2) {
      anchored_[p].push_back(power_of(operand(q)));
    } else if (way.place == Place::kept) {
      powers_.push_back(power_of({Kind::kept, Group::gt, 1, index, {operand(p), operand(q)}}));
    } else if (const std::size_t count = step_->exponents[exponent].count; count == 1) {
      add_pair(raised_in_gt_[exponent], operand(p), operand(q));
    } else {
      powers_.push_back(power_of({Kind::pair_each, Group::gt, count, 0, {operand(p), operand(q)}}));
    }
  }

  void add_pair(Formulas& pairs, Formula p, Formula q) const {
    if (p.group == Group::g2) std::swap(p, q);
    if (q.kind == Kind::operand && way_->prepared_from > 0 &&
        step_->operands[q.index].prepared_uses >= way_->prepared_from) {
      q.kind = Kind::prepared;
    }
    pairs.push_back(std::move(p));
    pairs.push_back(std::move(q));
  }

  [[nodiscard]] Formula raised(Power power) const {
    if (!power.exponent) return std::move(power.base);
    const std::size_t count = std::max(power.base.count, step_->exponents[*power.exponent].count);
    return around(power.uses_table ? Kind::table_power : Kind::power, std::move(power.base), count,
                  *power.exponent);
  }

  [[nodiscard]] Formula each(std::vector<Power> powers) const {
    Formula all{Kind::each, powers[0].base.group};
    for (Power& power : powers) {
      all.parts.push_back(raised(std::move(power)));
      all.count = std::max(all.count, all.parts.back().count);
    }
    if (all.parts.size() == 1) return std::move(all.parts[0]);
    return all;
  }

  /// This test alone keeps secrets from the variable-time calls.
  [[nodiscard]] bool is_public(const Formula& formula) const {
    if (formula.kind == Kind::operand || formula.kind == Kind::prepared)
      return step_->operands[formula.index].is_public;
    if (formula.kind == Kind::power && !step_->exponents[formula.index].is_public) return false;
    return std::ranges::all_of(formula.parts, [&](const Formula& part) { return is_public(part); });
  }

  [[nodiscard]] Formula sum(std::vector<Power> powers) const {
    const Group group = powers[0].base.group;
    Formulas parts, open;
    std::map<std::size_t, Formulas> bases_by_exponent;
    for (Power& power : powers) {
      if (!power.exponent || power.uses_table) {
        parts.push_back(raised(std::move(power)));
      } else if (step_->exponents[*power.exponent].count == 1) {
        bases_by_exponent[*power.exponent].push_back(std::move(power.base));
      } else {
        open.push_back(raised(std::move(power)));
      }
    }
    for (auto& [exponent, bases] : bases_by_exponent)
      open.push_back(raised({total(std::move(bases)), exponent}));

    const Way::OfGroup way = way_->groups.at(static_cast<std::size_t>(group));
    Formulas vartime, rest;
    for (Formula& power : open)
      (way.is_vartime && is_public(power) ? vartime : rest).push_back(std::move(power));
    if (!vartime.empty())
      parts.push_back({Kind::multi_exp_vartime, group, 1, 0, std::move(vartime)});
    if (way.is_joint && !rest.empty() && (rest.size() > 1 || rest[0].count > 1)) {
      parts.push_back({Kind::multi_exp, group, 1, 0, std::move(rest)});
    } else {
      std::ranges::move(rest, std::back_inserter(parts));
    }
    return total(std::move(parts));
  }

  const Step* step_;
  const Way* way_;
  std::vector<Power> powers_;                           // in the step's own group
  std::map<std::size_t, std::vector<Power>> anchored_;  // by the operand that they pair with
  std::map<std::size_t, Formulas> raised_in_gt_;        // pairs, by their exponent
};

}  // namespace

Formula formula_of(const Step& step, const Way& way) { return Lowering(step, way).result(); }

}  // namespace pairex::detail
