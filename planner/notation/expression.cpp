#include "planner/notation/expression.hpp"

#include <algorithm>
#include <array>

namespace pairex::detail::inline planner {
namespace {

constexpr std::size_t long_product = 16;

bool is_function(std::string_view name) {
  constexpr std::array names{"e",    "hash", "hash_to_scalar", "digest", "sum",
                             "prod", "fft",  "inverse_fft"};
  return std::ranges::count(names, lower_case(name)) > 0;
}

/// Whether the rest of the line uses a list, outside all hashes and sums.
bool uses_list(const Tokens& tokens, ProtocolBuilder& builder) {
  std::size_t skipped_depth = 0;
  for (std::size_t i = 0; !tokens.peek(i).text.empty(); ++i) {
    const Token& token = tokens.peek(i);
    const std::string_view next = tokens.peek(i + 1).text;
    if (skipped_depth > 0) {
      if (token.text == "(") ++skipped_depth;
      if (token.text == ")") --skipped_depth;
    } else if (next == "(" && is_function(token.text) && lower_case(token.text) != "e") {
      skipped_depth = 1;
      ++i;
    } else if (next != "(" && builder.knows(token) &&
               builder[builder.find(token)].count.value() != 1) {
      return true;
    }
  }
  return false;
}

class ExpressionParser {
 public:
  ExpressionParser(Tokens& tokens, ProtocolBuilder& builder, Quantity length)
      : tokens_(&tokens),
        builder_(&builder),
        scope_(&builder.scope()),
        algebra_(builder),
        length_(std::move(length)),
        hashes_fill_list_(length_.value() != 1 && !uses_list(tokens, builder)) {}

  TypedExpression sum() {
    const Token start = tokens_->peek();
    TypedExpression a = product();
    bool is_compound = false;
    for (; next_is("+") || next_is("-"); is_compound = true) {
      const Token sign = tokens_->take();
      TypedExpression b = product();
      if (sign.text == "-") b = Algebra::opposite(std::move(b));
      a = with_source(start, algebra_.plus(sign, std::move(a), std::move(b)));
    }
    if (is_compound) a.text = "(" + a.text + ")";
    return a;
  }

 private:
  [[nodiscard]] bool next_is(std::string_view sign) const { return tokens_->peek().text == sign; }

  [[nodiscard]] TypedExpression with_source(const Token& start, TypedExpression a) const {
    a.start = start;
    a.text = tokens_->text_from(start);
    return a;
  }

  TypedExpression product() {
    const Token start = tokens_->peek();
    TypedExpression a = factor();
    // After `long_product` factors, adjacent scalars are multiplied together first, so that the
    // exponent of each term is rewritten once and not once for each scalar.
    std::optional<std::pair<Token, TypedExpression>> scalars;
    const auto multiply = [&](const Token& sign, TypedExpression b) {
      a = with_source(start, algebra_.times(sign, std::move(a), std::move(b)));
    };
    for (std::size_t factors = 1; next_is("*") || next_is("/"); ++factors) {
      const Token sign = tokens_->take();
      TypedExpression b = factor();
      if (sign.text == "/") b = algebra_.reciprocal(std::move(b));
      if (factors < long_product || a.type != ValueType::point || b.type != ValueType::scalar) {
        if (scalars) multiply(scalars->first, std::move(scalars->second));
        scalars.reset();
        multiply(sign, std::move(b));
      } else if (scalars) {
        scalars->second.text += "*" + b.text;
        scalars->second = algebra_.times(sign, std::move(scalars->second), std::move(b));
      } else {
        scalars.emplace(sign, std::move(b));
      }
    }
    if (scalars) multiply(scalars->first, std::move(scalars->second));
    const Token& next = tokens_->peek();
    if ((next.is_name() && lower_case(next.text) != "in") || next.is_number() || next_is("("))
      next.refuse_for("a sign such as '*'");
    return a;
  }

  TypedExpression factor() {
    const Token start = tokens_->peek();
    if (++depth_ > deepest_nesting) start.refuse("an expression nests at most 32 deep");
    TypedExpression a = with_source(start, signed_power());
    --depth_;
    return a;
  }

  TypedExpression signed_power() {
    if (tokens_->accept("-")) return Algebra::opposite(factor());
    if (next_is("[")) {
      const Token sign = tokens_->take();
      const TypedExpression scalar = sum();
      tokens_->expect("]");
      return algebra_.power(sign, factor(), scalar);
    }
    TypedExpression base = atom();
    if (!next_is("^")) return base;
    const Token sign = tokens_->take();
    return algebra_.power(sign, std::move(base), factor());
  }

  TypedExpression atom() {
    const Token start = tokens_->take();
    const Indexes index = scope_->find(start.text);
    const bool is_size = scope_->is_size(start) && !builder_->knows(start);
    if (start.is_name() && tokens_->accept("(")) return with_source(start, call(start));
    if (start.is_number() || index != 0 || is_size)
      return {ValueType::scalar,  start, std::string(start.text), index, 1, true,
              ScalarKind::integer};
    if (start.text == "(") {
      TypedExpression inner = before_closing_parenthesis(sum());
      return inner.is_element() ? with_source(start, std::move(inner)) : inner;
    }
    if (start.is_label()) start.refuse("a label belongs in a hash");
    if (!start.is_name()) start.refuse_for("a value");
    if (start.text == "random" && !builder_->knows(start))
      start.refuse("a random scalar needs a name: write 'NAME = random' first");
    const std::vector<Subscript> subscripts = read_subscripts();
    return selected(*builder_, start, subscripts, tokens_->text_from(start));
  }

  /// Checks the maps that have been read from `first` on, and returns `earlier_items` if one of
  /// them is the list that is being defined. A secret map would show in the addresses that are
  /// read, and would make a secret of the public item that it selects.
  [[nodiscard]] Indexes check_maps(const Token& first) const {
    const std::span<const Token> taken = tokens_->taken_from(first);
    Indexes indexes = 0;
    for (std::size_t i = 0; i + 1 < taken.size(); ++i) {
      const Token& name = taken[i];
      if ((taken[i + 1].text != "(" && taken[i + 1].text != "[") || !builder_->knows(name))
        continue;
      if (!builder_->is_public(builder_->find(name)))
        name.refuse(quoted(name.text) + " is secret, so it cannot be a subscript or a map");
      indexes |= builder_->recurrences().dependence_on(builder_->find(name));
    }
    return indexes;
  }

  std::vector<Subscript> read_subscripts() {
    const Token first = tokens_->peek();
    std::vector<Subscript> subscripts = scope_->subscripts(*tokens_);
    if (!subscripts.empty()) subscripts[0].indexes |= check_maps(first);
    return subscripts;
  }

  TypedExpression before_closing_parenthesis(TypedExpression a) {
    tokens_->expect(")");
    return a;
  }

  TypedExpression call(const Token& name) {
    const std::string function = lower_case(name.text);
    if (!is_function(function)) {
      name.refuse("there is no function " + quoted(name.text) +
                  ", only e, hash, hash_to_scalar, digest, sum, prod, fft and inverse_fft: for a "
                  "hash of that name, write hash(\"" +
                  std::string(name.text) + "\", ...)");
    }
    if (function == "sum" || function == "prod")
      return before_closing_parenthesis(total(function == "prod"));
    if (function == "hash") return hash_call(name, ValueType::point);
    if (function == "hash_to_scalar") return hash_call(name, ValueType::scalar);
    if (function == "digest") return hash_call(name, ValueType::bytes);
    if (function != "e")
      return transform(name, function == "fft" ? Task::Kind::fft : Task::Kind::inverse_fft);
    TypedExpression a = sum();
    tokens_->expect(",");
    return algebra_.pairing(name, std::move(a), before_closing_parenthesis(sum()));
  }

  /// Parses `i in 1..n: ...`, `i in 1..n, j in 1..m: ...`, or a list.
  TypedExpression total(bool is_product) {
    if (!tokens_->peek().is_name() || lower_case(tokens_->peek(1).text) != "in")
      return algebra_.total(sum(), whole_list, is_product);
    return indexed_total(is_product);
  }

  TypedExpression indexed_total(bool is_product) {
    const Indexes index = scope_->open(*tokens_);
    const bool has_more = tokens_->accept(",");
    if (!has_more) tokens_->expect(":");
    TypedExpression a =
        algebra_.total(has_more ? indexed_total(is_product) : sum(), index, is_product);
    scope_->close();
    return a;
  }

  /// Defines the result of the call that has just been read.
  std::size_t define_call(const Token& name, const TypedExpression& like) {
    constexpr std::size_t longest_shown = 256;
    const std::string text = abridged(tokens_->text_from(name), longest_shown);
    return builder_->define(name, {.name = text,
                                   .type = like.type,
                                   .count = scope_->items(like.indexes, like.length),
                                   .call = text});
  }

  TypedExpression transform(const Token& name, Task::Kind kind) {
    TypedExpression list = before_closing_parenthesis(sum());
    if (list.type != ValueType::scalar && list.type != ValueType::point)
      list.start.refuse("a transform takes scalars or points: " + list.description());
    if (list.is_element()) list = algebra_.materialized(std::move(list));
    const std::size_t number = define_call(name, list);
    builder_->add(name, kind, number, list.monomials);
    builder_->set_transforms(scope_->items(list.indexes & ~whole_list), list.length);
    const bool is_public = list.is_public;
    list = algebra_.held_by(number, std::move(list));
    list.is_public = is_public;
    return list;
  }

  /// Parses one argument of a hash, and adds what it depends on to `hash`. A name is hashed as its
  /// encoding, so it is not decoded. One that is not defined stands for arbitrary bytes, as does
  /// `pi(i)`.
  void hash_input(TypedExpression& hash) {
    const Token start = tokens_->peek();
    const std::string_view after = tokens_->peek(1).text;
    const bool is_alone = after == "," || after == "||" || after == ")";
    const bool is_known = builder_->knows(start) && scope_->find(start.text) == 0;
    const auto depend_on = [&](Indexes indexes, const Quantity& length) {
      // A list is hashed item by item only for a list of its own length.
      const bool is_each = length_.value() != 1 && length.value() == length_.value();
      hash.indexes |= (indexes & ~whole_list) | (is_each ? whole_list : 0);
    };
    const auto encode = [&](std::size_t number, Indexes indexes) {
      builder_->encode(start, number);
      builder_->mark_recurrence(Task::Kind::encode, number, indexes);
    };
    if (start.is_label() || (start.is_name() && is_alone && !is_known)) {
      hash.indexes |= scope_->find(tokens_->take().text);
    } else if (start.is_name() && is_alone) {
      const ProtocolBuilder::Binding binding = builder_->binding(tokens_->take());
      const Indexes recurs = builder_->recurrences().dependence_on(binding.definition);
      encode(binding.definition, recurs);
      const Definition& value = (*builder_)[binding.definition];
      depend_on(binding.local_to | recurs, value.shape.empty() ? 1 : value.shape[0]);
    } else if (start.is_name() && after == "[" && !is_known) {
      tokens_->take();
      const std::vector<Subscript> subscripts = read_subscripts();
      for (const Subscript& each : subscripts) hash.indexes |= each.indexes;
      if (std::ranges::none_of(subscripts, &Subscript::is_mapped))
        builder_->recurrences().note_use(start, block_of(subscripts), false, scope_->outermost());
    } else if (start.is_name() && after == "(" && !is_function(start.text)) {
      hash.indexes |= scope_->subscript(*tokens_).indexes;
      hash.indexes |= check_maps(start);
    } else {
      const TypedExpression input = sum();
      if (input.is_element())
        encode(algebra_.materialized(input).monomials[0].base.definition, input.indexes);
      depend_on(input.indexes, input.length);
    }
  }

  /// What tells one hash function from another: the label that comes first, or else the arguments,
  /// without the names of their indexes.
  [[nodiscard]] std::string hash_function() const {
    if (tokens_->peek().is_label()) return std::string(tokens_->peek().text);
    std::string text;
    for (std::size_t i = 0, depth = 1; depth > 0 && !tokens_->peek(i).text.empty(); ++i) {
      const std::string_view word = tokens_->peek(i).text;
      if (word == "(") ++depth;
      if (word == ")") --depth;
      text += scope_->find(word) != 0 ? "#" : word;
    }
    return text;
  }

  TypedExpression hash_call(const Token& name, ValueType type) {
    const std::string function = type == ValueType::point ? hash_function() : "";
    TypedExpression hash{type, name, {}, hashes_fill_list_ ? whole_list : 0};
    do hash_input(hash);
    while (tokens_->accept(",") || tokens_->accept("||"));
    tokens_->expect(")");
    if (type == ValueType::bytes)
      return {type, name, {}, hash.indexes & ~whole_list, static_cast<double>(digest_bytes)};
    if (hash.is_list()) hash.length = length_;
    const std::size_t number = define_call(name, hash);
    const Task::Kind kind =
        type == ValueType::point ? Task::Kind::hash : Task::Kind::hash_to_scalar;
    if (kind == Task::Kind::hash)
      builder_->register_hash(name, number, function, (hash.indexes & scope_->all()) != 0);
    builder_->add(name, kind, number);
    builder_->mark_recurrence(kind, number, hash.indexes);
    return algebra_.held_by(number, std::move(hash));
  }

  Tokens* tokens_;
  ProtocolBuilder* builder_;
  IndexScope* scope_;
  Algebra algebra_;
  Quantity length_;
  /// In `H[n] = hash(names)` nothing else could make the items differ, so there are n messages.
  bool hashes_fill_list_;
  std::size_t depth_ = 0;
};

}  // namespace

TypedExpression read_expression(Tokens& tokens, ProtocolBuilder& builder, const Quantity& length) {
  return ExpressionParser(tokens, builder, length).sum();
}

}  // namespace pairex::detail::inline planner
