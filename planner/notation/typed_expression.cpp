#include "planner/notation/typed_expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace pairex::detail::inline planner {
namespace {

/// `may_grow` says whether a later statement of the loop could add items to the list.
void require_within(const Token& name, const Subscript& subscript, const Quantity& highest,
                    bool may_grow) {
  const double low = subscript.lowest.value(), high = subscript.highest.value();
  if (subscript.is_mapped || (low >= 1 && high <= highest.value())) return;
  const bool may_recur = may_grow && low >= 1 && subscript.indexes != 0;
  subscript.start.refuse("this subscript of " + quoted(name.text) + " goes from 1 to " +
                         number_text(highest.value()) + ", but here it reaches " +
                         number_text(low < 1 ? low : high) +
                         (may_recur ? ": if this is a recurrence, write it as one statement" : ""));
}

}  // namespace

std::string TypedExpression::description() const {
  constexpr std::array kinds{"a scalar", "a point", "in GT", "bytes"};
  return detail::quoted(text) + " is " + kinds.at(static_cast<std::size_t>(type));
}

void TypedExpression::join(const Token& sign, const TypedExpression& other) {
  if (is_list() && other.is_list() && length.value() != other.length.value()) {
    sign.refuse("the lists have different lengths, " + number_text(length.value()) + " and " +
                number_text(other.length.value()));
  }
  if (!is_list()) length = other.length;
  indexes |= other.indexes;
}

void refuse_mix(const Token& sign, const TypedExpression& a, const TypedExpression& b) {
  sign.refuse(quoted(sign.text) + " does not apply: " + a.description() + " and " +
              b.description());
}

std::string abridged(const std::string& text, std::size_t longest) {
  if (text.size() <= longest) return text;
  const std::string kept = text.substr(0, longest);
  const auto open = std::ranges::count(kept, '(') - std::ranges::count(kept, ')');
  return kept + (open > 0 ? "...)" : "...");
}

void set_text(Varying& factor, const std::string& text) {
  factor.text = abridged(text);
  if (factor.text != text)
    factor.unwritten = factor.unwritten * 31 + std::hash<std::string>()(text);
}

TypedExpression selected(ProtocolBuilder& builder, const Token& name,
                         const std::vector<Subscript>& subscripts, const std::string& text) {
  const ProtocolBuilder::Binding binding = builder.binding(name);
  builder.receive(name, binding.definition);
  const Definition& named = builder[binding.definition];
  const IndexScope& scope = builder.scope();
  if (subscripts.size() > named.shape.size()) {
    subscripts[named.shape.size()].start.refuse(
        quoted(name.text) + " takes " + std::to_string(named.shape.size()) + " subscripts, not " +
        std::to_string(subscripts.size()));
  }
  TypedExpression value{named.type, name, text, binding.local_to};
  const bool ever_runs = scope.items(0).value() > 0;
  const bool may_grow = named.algorithm == builder.algorithm() && !named.left_side.empty();
  double mapped_items = 1, selectable = scope.items(binding.local_to).value();
  for (std::size_t i = 0; i < named.shape.size(); ++i) {
    if (i >= subscripts.size()) {
      value.length *= named.shape[i];
      continue;
    }
    if (ever_runs) require_within(name, subscripts[i], named.shape[i], may_grow);
    value.indexes |= subscripts[i].indexes;
    selectable *= named.shape[i].value();
    if (subscripts[i].is_mapped) mapped_items *= named.shape[i].value();
  }
  within_limit(name, value.length);
  const bool has_gaps = named.count.value() < selectable * value.length.value();
  if (ever_runs && may_grow && has_gaps && std::ranges::none_of(subscripts, &Subscript::is_mapped))
    builder.recurrences().note_use(name, block_of(subscripts), true, scope.outermost());
  value.indexes |= builder.recurrences().dependence_on(binding.definition, block_of(subscripts));
  if (named.type == ValueType::bytes) {
    value.length =
        selectable == 1 ? named.count : std::ceil(named.count.value() / std::max(selectable, 1.0));
  } else if (value.length.value() != 1) {
    value.indexes |= whole_list;
  }
  value.is_public = builder.is_public(binding.definition);
  if (named.holds_signs) value.kind = ScalarKind::sign;
  if (value.is_element()) {
    // A list that is still being defined has more places than items.
    const double places = std::max(named.count.value(), selectable * value.length.value());
    const double items = std::min(scope.items(value.indexes, value.length).value(), places);
    Selection selection{{{}, value.indexes, false, scope.fingerprint(value.indexes)},
                        binding.definition,
                        std::max({items, mapped_items, 1.0})};
    set_text(selection, text);
    value.monomials.push_back({std::move(selection)});
  }
  return value;
}

}  // namespace pairex::detail::inline planner
