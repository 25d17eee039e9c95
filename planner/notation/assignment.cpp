#include "planner/notation/assignment.hpp"

#include <algorithm>

#include "planner/notation/expression.hpp"

namespace pairex::detail::inline planner {
namespace {

bool ends_with_random(const Tokens& tokens) {
  std::size_t sign = 0;
  while (!tokens.peek(sign).text.empty() && tokens.peek(sign).text != "=") ++sign;
  return lower_case(tokens.peek(sign + 1).text) == "random" && tokens.peek(sign + 2).text.empty();
}

}  // namespace

AssignmentParser::LeftSide AssignmentParser::left_side(Tokens& tokens) const {
  const IndexScope& scope = builder_->scope();
  const Token name = tokens.name();
  const std::vector<Subscript> subscripts = scope.subscripts(tokens);
  LeftSide left{name, abridged(tokens.text_from(name))};
  left.continues =
      !subscripts.empty() && builder_->is_current(name) && filled_.contains(builder_->find(name));
  std::size_t selecting = 0;
  for (std::size_t i = 0; i < subscripts.size(); ++i) {
    if (subscripts[i].indexes != 0) selecting = i + 1;
  }
  if (left.continues) selecting = subscripts.size();
  for (std::size_t i = 0; i < subscripts.size(); ++i) {
    const Subscript& each = subscripts[i];
    if (each.is_mapped) each.start.refuse("a subscript on the left cannot pass through a map");
    if (i >= selecting) {
      left.length *= IndexScope::length(each);
      left.has_length = true;
    } else if (each.lowest.value() < 1 && scope.items(0).value() > 0) {
      each.start.refuse("subscripts start at 1, but this one reaches " +
                        number_text(each.lowest.value()));
    }
    left.indexes |= each.indexes;
    left.shape.push_back(each.highest.value() < 0 ? 0 : within_limit(each.start, each.highest));
    left.block.emplace_back(i < selecting ? each.lowest.value() : 1, each.highest.value());
  }
  return left;
}

/// Returns a new definition that holds the value. For bytes, it sets the length of the left side.
std::size_t AssignmentParser::right_side(Tokens& tokens, LeftSide& left) const {
  if (tokens.peek(1).text.empty() && tokens.accept("random"))
    return builder_->define(left.name, {{}, ValueType::scalar});
  const std::size_t known = builder_->protocol().definitions.size();
  const bool starts_with_call = tokens.peek().is_name() && tokens.peek(1).text == "(";
  const bool counts_bytes = starts_with_call && lower_case(tokens.peek().text) == "digest";
  TypedExpression value =
      read_expression(tokens, *builder_, counts_bytes ? 1 : within_limit(left.name, left.length));
  if (value.type == ValueType::bytes) {
    if (!left.has_length) left.length = value.length;
    return builder_->define(left.name, {{}, ValueType::bytes});
  }
  if (value.length.value() != left.length.value()) {
    left.name.refuse(detail::quoted(left.text) + " has length " + number_text(left.length.value()) +
                     ", but the right side has " + number_text(value.length.value()) +
                     ": give it that length, as in 'X[n] =', use sum or prod, or define its items "
                     "from the first on");
  }
  // A hash or a transform that is the whole right side has its definition already.
  const auto& all = builder_->protocol().definitions;
  if (starts_with_call && all.size() > known && all.back().name == value.text)
    return all.size() - 1;
  if (value.is_element()) return Algebra(*builder_).compute(std::move(value));
  return builder_->define(left.name, {{}, ValueType::scalar});
}

/// Records the block of the left side, unless its subscripts skip items, as `2*i` does.
void AssignmentParser::claim(const LeftSide& left, std::size_t list) {
  double volume = 1;
  for (const auto& [lowest, highest] : left.block) volume *= std::max(0.0, highest - lowest + 1);
  const double items = builder_->scope().items(left.indexes).value() * left.length.value();
  Block block = left.block;
  if (items == 0 || (volume > items && (*builder_)[list].type != ValueType::bytes))
    block[0] = {1, 0};
  std::vector<Block>& blocks = filled_[list];
  for (const Block& earlier : blocks) {
    if (overlap(block, earlier))
      left.name.refuse(detail::quoted(left.text) + " is already defined");
  }
  if (left.indexes != 0)
    builder_->recurrences().require_unused(left.name, block, builder_->scope().outermost());
  blocks.push_back(std::move(block));
}

void AssignmentParser::widen(const LeftSide& left) {
  std::vector<Quantity>& shape = (*builder_)[builder_->find(left.name)].shape;
  if (shape.size() != left.shape.size())
    left.name.refuse(quoted(left.name.text) + " takes " + std::to_string(shape.size()) +
                     " subscripts");
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (left.shape[i].value() > shape[i].value()) shape[i] = left.shape[i];
  }
}

void AssignmentParser::continue_list(const LeftSide& left, std::size_t part, bool is_public) {
  const std::size_t number = builder_->find(left.name);
  Definition& list = (*builder_)[number];
  const Definition& items = (*builder_)[part];
  const std::string name = quoted(left.name.text);
  if (list.type != items.type) left.name.refuse("the items of " + name + " are of another kind");
  if (builder_->is_public(number) != is_public)
    left.name.refuse("either all the items of " + name + " are public, or none");
  claim(left, number);
  list.count = within_limit(left.name, list.count + items.count);
  builder_->share_group(left.name, part, number);
}

bool AssignmentParser::read(Tokens& tokens, bool is_public) {
  const IndexScope& scope = builder_->scope();
  LeftSide left = left_side(tokens);
  const bool has_more = tokens.accept(",");
  if (has_more && !ends_with_random(tokens))
    left.name.refuse("only random scalars can be defined together, as in 'a, b = random'");
  if (!has_more) tokens.expect("=");
  const Indexes local_to = scope.all() & ~left.indexes;

  // The right side may read earlier items of the list, as in X[i] = X[i - 1]^t.
  if (left.continues) {
    widen(left);
    builder_->recurrences().begin(builder_->find(left.name), left.block);
  }
  const std::size_t number =
      has_more ? builder_->define(left.name, {{}, ValueType::scalar}) : right_side(tokens, left);
  builder_->recurrences().end();
  Definition& value = (*builder_)[number];
  value.left_side = left.text;
  value.count = within_limit(left.name, scope.items(scope.all()) * left.length);
  if (left.continues) {
    if (builder_->binding(left.name).local_to != local_to)
      left.name.refuse(detail::quoted(left.text) + " would be defined in every pass of a loop");
    value.name = left.text;
    continue_list(left, number, is_public);
    return has_more;
  }
  value.shape = left.shape;
  builder_->bind(left.name, number, local_to);
  if (is_public) builder_->publish(number);
  if (!left.shape.empty()) claim(left, number);
  return has_more;
}

}  // namespace pairex::detail::inline planner
