#include "planner/search/formula.hpp"

#include <algorithm>

namespace pairex::detail::inline planner {
namespace {

using Kind = Formula::Kind;

std::size_t elements_in(const FormulaTree auto& root) {
  std::size_t count = 0;
  for (const auto& part : root.parts) count += part.count;
  return count;
}

Work product_work(const FormulaTree auto& root) {
  const auto& parts = root.parts;
  Work work{.call = Call::pair_product, .size = 0};
  for (std::size_t i = 0; i < parts.size(); i += 2) {
    const std::size_t pairs = std::max(parts[i].count, parts[i + 1].count);
    work.size += pairs;
    if (parts[i + 1].kind == Kind::prepared) work.prepared += pairs;
  }
  return work;
}

/// One batch serves the `count` items of every copy of the step.
template <FormulaTree F>
BasicCharge<F> batch_charge(const Step& step, Call call, Group group, std::size_t count) {
  return {{call, group, count * step.copies}, 1, nullptr, static_cast<double>(step.copies)};
}

template <FormulaTree F>
BasicCharge<F> power_charge(const Step& step, const F& root) {
  if (step.exponents[root.index].is_short) return {{Call::short_power, root.group, 32}, root.count};
  if (root.count * step.copies == 1) return {{Call::power, root.group}};
  return batch_charge<F>(step, Call::batch_power, root.group, root.count);
}

/// A power takes longer when many tables take turns, since they do not all fit in a cache.
template <FormulaTree F>
void charge_table(const Step& step, const F& root, FunctionRef<void, BasicCharge<F>> visit) {
  const F& base = root.parts[0];
  const bool is_kept = base.kind == Kind::kept;
  visit({{Call::fixed_table, root.group},
         base.count,
         &base,
         is_kept ? step.terms[base.index].table_uses : step.operands[base.index].table_uses});
  const std::size_t tables = is_kept ? 1 : base.count * step.operands[base.index].variants;
  visit({{tables > 1 ? Call::fixed_powers : Call::fixed_power, root.group, tables},
         root.count,
         nullptr,
         static_cast<double>(tables)});
}

/// Visits the charges of the root node, without those of its parts.
template <FormulaTree F>
void charge_root(const Step& step, const F& root, FunctionRef<void, BasicCharge<F>> visit) {
  const Group group = root.group;
  switch (root.kind) {
    case Kind::operand:
    case Kind::inverse:
      break;
    case Kind::prepared:
      visit({{Call::prepare}, root.count, &root, step.operands[root.index].prepared_uses});
      break;
    case Kind::kept:
      visit({{Call::pair_product}, 1, &root, step.terms[root.index].value_uses});
      break;
    case Kind::power:
      visit(power_charge(step, root));
      break;
    case Kind::table_power:
      charge_table<F>(step, root, visit);
      break;
    case Kind::multi_exp:
      visit({{Call::multi_exp, group, elements_in(root)}});
      break;
    case Kind::multi_exp_vartime:
      visit({{Call::multi_exp_vartime, group, elements_in(root)}});
      break;
    case Kind::total:
      visit({{Call::combine, group}, elements_in(root) - 1});
      break;
    case Kind::each:
      visit({{Call::combine, group}, (root.parts.size() - 1) * root.count});
      break;
    case Kind::product: {
      const Work work = product_work(root);
      const bool is_batch = step.copies > 1 && work.size == 1 && work.prepared == 0;
      visit(is_batch ? batch_charge<F>(step, Call::batch_pair, group, 1) : BasicCharge<F>{work});
      break;
    }
    case Kind::pair_each:
      visit(batch_charge<F>(step, Call::batch_pair, group, root.count));
      break;
  }
}

template <FormulaTree F>
void charge_all(const Step& step, const F& formula, FunctionRef<void, BasicCharge<F>> visit) {
  const bool includes_powers =
      formula.kind == Kind::multi_exp || formula.kind == Kind::multi_exp_vartime;
  for (const F& part : formula.parts)
    charge_all(step, includes_powers ? part.parts[0] : part, visit);
  charge_root(step, formula, visit);
}

template <FormulaTree F>
double total_price(const Step& step, const F& formula, const Prices& prices) {
  double total = 0;
  charge_all<F>(step, formula, [&](const BasicCharge<F>& charge) {
    total += prices.of(charge.work) * (static_cast<double>(charge.times) / charge.uses);
  });
  return total;
}

/// Whether the text has a `*` or a `/` outside all brackets.
bool is_product(std::string_view text) {
  int depth = 0;
  for (const char c : text) {
    if (c == '(' || c == '[') ++depth;
    if (c == ')' || c == ']') --depth;
    if (depth == 0 && (c == '*' || c == '/')) return true;
  }
  return false;
}

class FormulaPrinter {
 public:
  explicit FormulaPrinter(const Step& step) : step_(&step) {}

  [[nodiscard]] std::string text(const Formula& formula) const {
    const bool in_gt = formula.group == Group::gt;
    // clang-format off
    switch (formula.kind) {
      case Kind::operand: return name(step_->operands[formula.index]);
      case Kind::prepared: return "prepared(" + name(step_->operands[formula.index]) + ")";
      case Kind::kept: return "kept(" + pairings(formula) + ")";
      case Kind::inverse: return in_gt ? text(formula.parts[0]) + "^-1" : "-" + text(formula.parts[0]);
      case Kind::power: return power(formula, factor(formula.parts[0]));
      case Kind::table_power: return power(formula, "table(" + text(formula.parts[0]) + ")");
      case Kind::multi_exp: return "multi_exp(" + joined(formula) + ")";
      case Kind::multi_exp_vartime: return "multi_exp_vartime(" + joined(formula) + ")";
      case Kind::total: case Kind::each: return joined(formula);
      case Kind::product: case Kind::pair_each: break;
    }
    // clang-format on
    return pairings(formula);
  }

 private:
  static std::string name(const StepInput auto& named) { return std::string(named.name); }

  [[nodiscard]] std::string factor(const Formula& formula) const {
    const bool is_compound =
        formula.kind == Kind::total || (formula.kind == Kind::product && formula.parts.size() > 2);
    return is_compound ? "(" + text(formula) + ")" : text(formula);
  }

  [[nodiscard]] std::string power(const Formula& formula, const std::string& base) const {
    const std::string exponent = name(step_->exponents[formula.index]);
    if (formula.group != Group::gt) return exponent + "*" + base;
    return base + "^" + (is_product(exponent) ? "(" + exponent + ")" : exponent);
  }

  [[nodiscard]] std::string joined(const Formula& formula) const {
    std::string all;
    for (const Formula& part : formula.parts) {
      const bool is_summed = formula.kind == Kind::total && part.count > 1;
      std::string one = text(part);
      if (is_summed) one.insert(0, formula.group == Group::gt ? "prod(" : "sum(") += ')';
      if (all.empty()) {
        all = one;
      } else if (formula.group == Group::gt) {
        all += " * " + one;
      } else {
        all += one.starts_with('-') ? " - " + one.substr(1) : " + " + one;
      }
    }
    return all;
  }

  [[nodiscard]] std::string pairings(const Formula& formula) const {
    std::string all;
    for (std::size_t i = 0; i < formula.parts.size(); i += 2) {
      const Formula &p = formula.parts[i], &q = formula.parts[i + 1];
      const std::string one = "e(" + text(p) + ", " + text(q) + ")";
      const bool is_summed = formula.kind == Kind::product && std::max(p.count, q.count) > 1;
      all += (i == 0 ? "" : " * ") + (is_summed ? "prod(" + one + ")" : one);
    }
    return all;
  }

  const Step* step_;
};

}  // namespace

void for_each_charge(const Step& step, const Formula& formula, FunctionRef<void, Charge> visit) {
  charge_all(step, formula, visit);
}

double price(const Step& step, const Formula& formula, const Prices& prices) {
  return total_price(step, formula, prices);
}

double price(const Step& step, const FormulaView& formula, const Prices& prices) {
  return total_price(step, formula, prices);
}

std::string describe(const Step& step, const Formula& formula) {
  return FormulaPrinter(step).text(formula);
}

}  // namespace pairex::detail::inline planner
