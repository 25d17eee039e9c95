#include "planner/notation/algebra.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace pairex::detail::inline planner {
namespace {

constexpr std::size_t most_monomials = 256;

void invert(Monomial& monomial) {
  if (!monomial.exponent) {
    monomial.is_inverted = !monomial.is_inverted;
    return;
  }
  std::string& text = monomial.exponent->text;
  if (text.starts_with('-')) {
    text.erase(0, 1);
  } else {
    text.insert(text.begin(), '-');
  }
}

bool has_sum(const TypedExpression& a) {
  return std::ranges::any_of(a.monomials, &Monomial::is_sum);
}

bool is_bare(const Monomial& monomial) {
  return !monomial.partner && !monomial.exponent && !monomial.is_sum();
}

bool is_same_point(const Selection& a, const Selection& b) {
  return !a.is_listed && !b.is_listed && a.definition == b.definition && a.text == b.text &&
         a.unwritten == b.unwritten;
}

/// If the monomial is a pairing with that point, makes the point its partner and returns true.
bool turn_to(Monomial& monomial, const Selection& point) {
  if (!monomial.partner) return false;
  if (is_same_point(*monomial.partner, point)) return true;
  if (!is_same_point(monomial.base, point)) return false;
  std::swap(monomial.base, *monomial.partner);
  return true;
}

/// Whether `invariant` can merge with a pairing that `varying` needs in every pass. If so, the
/// point that they share becomes its partner.
bool can_merge(Monomial& invariant, const Monomial& varying) {
  // The exponent may be cheapest on the shared point. Only a pairing without indexes can be kept
  // in that case.
  if (!varying.partner || (varying.exponent && invariant.indexes() != 0)) return false;
  const auto changes = [](const Selection& side) { return side.indexes != 0 || side.is_listed; };
  return (changes(varying.base) && turn_to(invariant, *varying.partner)) ||
         (changes(*varying.partner) && turn_to(invariant, varying.base));
}

/// Whether all are pairings with one point. If so, that point becomes the partner of each.
bool turn_to_common_point(std::vector<Monomial>& monomials) {
  const Monomial first = monomials[0];
  const auto all_have = [&](const Selection& point) {
    return std::ranges::all_of(monomials, [&](Monomial& each) { return turn_to(each, point); });
  };
  return first.partner && (all_have(*first.partner) || all_have(first.base));
}

/// A label for a part of an expression that has no source text of its own.
std::string text_of(const std::vector<Monomial>& monomials, ValueType type) {
  std::string all;
  for (const Monomial& each : monomials) {
    std::string one =
        each.partner ? "e(" + each.base.text + ", " + each.partner->text + ")" : each.base.text;
    if (each.exponent && type == ValueType::gt) one += "^" + each.exponent->text;
    if (each.exponent && type != ValueType::gt) one.insert(0, each.exponent->text + "*");
    if (each.is_sum()) one.insert(0, type == ValueType::gt ? "prod(" : "sum(") += ')';
    if (each.is_inverted) one.insert(0, type == ValueType::gt ? "1/" : "-");
    if (!all.empty()) all += type == ValueType::gt ? " * " : " + ";
    all += one;
  }
  return "(" + all + ")";
}

/// The products in x^k. The powers of x by an index take one each. Any other power takes about
/// 5/4 for each bit of a machine integer or of a scalar.
double products_in_power(const TypedExpression& exponent) {
  if (exponent.kind != ScalarKind::integer) return 320;
  if (exponent.indexes != 0) return 1;
  const std::uint64_t k = read_count(exponent.text).value_or(0);
  if (k == 0) return 80;
  return static_cast<double>(std::bit_width(k)) + std::popcount(k) - 2;
}

}  // namespace

Quantity Algebra::items(const TypedExpression& a) const {
  return builder_->scope().items(a.indexes, a.length);
}

TypedExpression Algebra::held_by(std::size_t number, TypedExpression like) const {
  const Definition& value = (*builder_)[number];
  like.is_public = false;
  like.kind = ScalarKind::any;
  like.monomials.clear();
  if (like.is_element())
    like.monomials.push_back(
        {{{value.name, like.indexes}, number, std::max(value.count.value(), 1.0)}});
  return like;
}

Selection Algebra::computed(const TypedExpression& whole, ValueType type,
                            std::vector<Monomial> monomials) const {
  TypedExpression part{type, whole.start, text_of(monomials, type), monomials[0].indexes(),
                       whole.length};
  part.monomials = std::move(monomials);
  return materialized(std::move(part)).monomials[0].base;
}

/// Takes pairings that have one partner, and computes the sum of their other points.
Monomial Algebra::as_one_pairing(const TypedExpression& whole,
                                 std::vector<Monomial> pairings) const {
  std::optional<Selection> partner;
  for (Monomial& each : pairings) partner = std::exchange(each.partner, {});
  return {computed(whole, ValueType::point, std::move(pairings)), std::move(partner)};
}

/// Computes monomials that have the same indexes outside the loops of the other indexes, and
/// returns what stands for them inside. A pairing that merges with one of `varying` costs nothing
/// there, so only its powers and sums are moved out.
std::vector<Monomial> Algebra::hoisted(const TypedExpression& whole,
                                       std::vector<Monomial> invariant,
                                       const std::vector<Monomial>& varying) const {
  std::vector<Monomial> inside, outside;
  std::map<std::tuple<std::size_t, std::string, std::size_t, Indexes>, std::vector<Monomial>> sums;
  for (Monomial& each : invariant) {
    const auto merges = [&](const Monomial& other) { return can_merge(each, other); };
    if (std::ranges::none_of(varying, merges) || !each.partner) {
      outside.push_back(std::move(each));
    } else if (!each.exponent && !each.is_sum()) {
      inside.push_back(std::move(each));
    } else {
      const Indexes own = each.base.indexes | (each.exponent ? each.exponent->indexes : 0);
      sums[{each.partner->definition, each.partner->text, each.partner->unwritten, own}].push_back(
          each);
    }
  }
  for (auto& [partner, pairings] : sums)
    inside.push_back(as_one_pairing(whole, std::move(pairings)));
  if (outside.size() == 1 && is_bare(outside[0])) {
    inside.push_back(outside[0]);
  } else if (!outside.empty()) {
    inside.push_back({computed(whole, whole.type, std::move(outside))});
  }
  return inside;
}

std::size_t Algebra::compute(TypedExpression element) const {
  std::vector<Monomial> monomials;
  std::map<Indexes, std::vector<Monomial>> invariant;
  for (Monomial& each : element.monomials) {
    const Indexes own = each.indexes();
    const bool repeats =
        builder_->scope().items(element.indexes & ~own, element.length).value() > 1;
    (repeats ? invariant[own] : monomials).push_back(std::move(each));
  }
  const std::vector<Monomial> varying = monomials;
  for (auto& [indexes, part] : invariant)
    std::ranges::move(hoisted(element, std::move(part), varying), std::back_inserter(monomials));
  const std::size_t number =
      builder_->define(element.start, {abridged(element.text), element.type, items(element)});
  builder_->add(element.start, Task::Kind::compute, number, std::move(monomials));
  builder_->mark_recurrence(Task::Kind::compute, number, element.indexes);
  return number;
}

TypedExpression Algebra::materialized(TypedExpression element) const {
  const Monomial& first = element.monomials[0];
  if (element.monomials.size() == 1 && is_bare(first) && !first.is_inverted) return element;
  const std::size_t number = compute(element);
  return held_by(number, std::move(element));
}

/// Computes a sum or a product before `other` repeats it for the values of a further index.
void Algebra::hoist_before(TypedExpression& a, const TypedExpression& other) const {
  if ((other.indexes & ~a.indexes & ~earlier_items) == 0) return;
  if (a.monomials.size() == 1 && !has_sum(a)) return;
  const auto can_be_kept = [&](const Monomial& each) {
    return each.partner && !each.is_sum() && builder_->is_shared(each.base.definition) &&
           builder_->is_shared(each.partner->definition);
  };
  // A single pairing can still be kept for all passes, or else merge with others.
  if (a.indexes == 0 && !std::ranges::all_of(a.monomials, can_be_kept) &&
      turn_to_common_point(a.monomials)) {
    a.monomials = {as_one_pairing(a, a.monomials)};
  } else {
    a = materialized(std::move(a));
  }
}

TypedExpression Algebra::of_scalars(const Token& sign, TypedExpression a, const TypedExpression& b,
                                    double ScalarArithmetic::* operations, double each) const {
  if (a.type != ValueType::scalar || b.type != ValueType::scalar) refuse_mix(sign, a, b);
  a.join(sign, b);
  a.is_public = a.is_public && b.is_public;
  if (a.kind == ScalarKind::integer && b.kind == ScalarKind::integer) return a;
  a.kind = ScalarKind::any;
  builder_->count(operations, within_limit(sign, items(a)) * each);
  return a;
}

TypedExpression Algebra::combine(const Token& sign, TypedExpression a, TypedExpression b) {
  if (a.type != b.type) refuse_mix(sign, a, b);
  a.join(sign, b);
  std::ranges::move(b.monomials, std::back_inserter(a.monomials));
  if (a.monomials.size() > most_monomials)
    sign.refuse("an expression has at most 256 terms: use a list");
  return a;
}

TypedExpression Algebra::plus(const Token& sign, TypedExpression a, TypedExpression b) const {
  if (a.type == ValueType::gt && b.type == ValueType::gt)
    sign.refuse("GT is written with '*' and '/'");
  if (a.type == ValueType::point) return combine(sign, std::move(a), std::move(b));
  return of_scalars(sign, std::move(a), b, &ScalarArithmetic::sums);
}

TypedExpression Algebra::times(const Token& sign, TypedExpression a, TypedExpression b) const {
  if (a.is_element() && b.is_element()) return combine(sign, std::move(a), std::move(b));
  if (a.type == ValueType::point) return power(sign, std::move(a), b);
  if (b.type == ValueType::point) return power(sign, std::move(b), a);
  return of_scalars(sign, std::move(a), b, &ScalarArithmetic::products);
}

void Algebra::raise(Monomial& monomial, ScalarText by, const Quantity& length) const {
  if (const auto& old = monomial.exponent) {
    monomial.is_inverted = old->text.starts_with('-');
    by.unwritten = by.unwritten * 31 + old->unwritten;
    set_text(by, by.text + "*" + old->text.substr(monomial.is_inverted ? 1 : 0));
    by.indexes |= old->indexes;
    by.is_listed = by.is_listed || old->is_listed;
    by.is_public = by.is_public && old->is_public;
    if (by.kind != old->kind) by.kind = ScalarKind::any;
    const double products = builder_->scope().items(by.indexes, length).value();
    builder_->count(&ScalarArithmetic::products,
                    products * (by.is_listed ? monomial.terms.value() : 1));
  }
  monomial.exponent = std::move(by);
  if (std::exchange(monomial.is_inverted, false)) invert(monomial);
}

TypedExpression Algebra::power(const Token& sign, TypedExpression base,
                               const TypedExpression& exponent) const {
  if (base.type == ValueType::scalar && exponent.text == "-1") return reciprocal(std::move(base));
  if (!base.is_element()) {
    return of_scalars(sign, std::move(base), exponent, &ScalarArithmetic::products,
                      products_in_power(exponent));
  }
  if (exponent.type != ValueType::scalar) refuse_mix(sign, base, exponent);
  if (exponent.text == "-1") return opposite(std::move(base));
  hoist_before(base, exponent);
  base.join(sign, exponent);
  ScalarText by{{{}, exponent.indexes, false, builder_->scope().fingerprint(exponent.indexes)},
                exponent.is_public,
                exponent.kind};
  set_text(by, exponent.text);
  for (Monomial& monomial : base.monomials) raise(monomial, by, base.length);
  return base;
}

TypedExpression Algebra::pairing(const Token& sign, TypedExpression a, TypedExpression b) const {
  for (const TypedExpression* side : {&a, &b}) {
    if (side->type != ValueType::point)
      side->start.refuse("a pairing takes points: " + side->description());
  }
  if (a.monomials.size() < b.monomials.size()) std::swap(a, b);
  // Bilinearity would give a pairing for each term of a sum, and those merge again only if the
  // other point is the same in all of them.
  if (b.monomials.size() > 1 ||
      (has_sum(b) && (a.indexes != 0 || has_sum(a) || a.monomials.size() > 1)))
    b = materialized(std::move(b));
  if (has_sum(a) && b.indexes != 0) a = materialized(std::move(a));
  hoist_before(a, b);

  a.join(sign, b);
  const Monomial& other = b.monomials[0];
  for (Monomial& monomial : a.monomials) {
    monomial.partner = other.base;
    monomial.terms *= other.terms;
    if (other.exponent) raise(monomial, *other.exponent, a.length);
    if (other.is_inverted) invert(monomial);
  }
  a.type = ValueType::gt;
  return a;
}

TypedExpression Algebra::opposite(TypedExpression a) {
  for (Monomial& monomial : a.monomials) invert(monomial);
  return a;
}

/// By Montgomery's trick, a list takes one inversion, and three products for each further item.
/// In a recurrence each item takes its own inversion.
TypedExpression Algebra::reciprocal(TypedExpression a) const {
  if (a.type != ValueType::scalar) return opposite(std::move(a));
  a.text = "(1/" + a.text + ")";
  a.kind = ScalarKind::any;
  const Quantity count = within_limit(a.start, items(a));
  if (count.value() == 0) return a;
  const Quantity inversions = (a.indexes & earlier_items) != 0 ? count : 1;
  builder_->count(&ScalarArithmetic::inverses, inversions);
  builder_->count(&ScalarArithmetic::products, (count - inversions) * 3);
  return a;
}

void Algebra::sum_over(Monomial& monomial, const TypedExpression& whole, Indexes index) const {
  const IndexScope& scope = builder_->scope();
  const auto depends = [&](const Varying& factor) { return (factor.indexes & index) != 0; };
  auto& [base, partner, exponent, is_inverted, terms, pairing] = monomial;

  // In an inner product of pairings that share a point, the other points are summed first.
  if (partner && base.is_listed != partner->is_listed) {
    if (partner->is_listed) std::swap(base, *partner);
    if (depends(*partner)) {
      Selection sum = computed(whole, ValueType::point, {{base, {}, exponent, is_inverted, terms}});
      monomial = {std::move(sum), partner};
    }
  }
  const Quantity count = scope.items(index, whole.length);
  const bool has_signs = exponent && exponent->kind == ScalarKind::sign;
  if (exponent && !has_signs && !depends(base) && !(partner && depends(*partner))) {
    // The sum of s[i]*P is sum(s[i])*P.
    builder_->count(&ScalarArithmetic::sums, scope.items(exponent->indexes | index, whole.length));
    // The text of sum(s) does not say how often s is taken.
    if (!depends(*exponent)) exponent->unwritten = exponent->unwritten * 31 + count.count();
    set_text(*exponent, "sum(" + exponent->text + ")");
    exponent->indexes &= ~index;
    return;
  }
  const auto bind = [&](Varying& factor) {
    factor.is_listed = factor.is_listed || depends(factor);
    factor.indexes &= ~index;
  };
  bind(base);
  if (partner) bind(*partner);
  if (exponent) bind(*exponent);
  if (!monomial.is_sum()) base.is_listed = true;
  terms = within_limit(whole.start, terms * count);
}

TypedExpression Algebra::total(TypedExpression a, Indexes index, bool is_product) const {
  if (a.type == ValueType::bytes || (index == whole_list && !a.is_list())) return a;
  for (Monomial& monomial : a.monomials) sum_over(monomial, a, index);
  a.indexes |= index;
  if (a.type == ValueType::scalar) {
    builder_->count(is_product ? &ScalarArithmetic::products : &ScalarArithmetic::sums,
                    within_limit(a.start, items(a)));
    a.kind = ScalarKind::any;
  }
  a.indexes &= ~index;
  if (index == whole_list) a.length = 1;
  return a;
}

}  // namespace pairex::detail::inline planner
