#include "planner/notation/notation.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/group.hpp"
#include "planner/notation/assignment.hpp"
#include "planner/notation/expression.hpp"

namespace pairex::detail::inline planner {
namespace {

constexpr std::size_t longest_line = 16384;

Group read_group(Tokens& tokens) {
  if (tokens.accept("g1")) return Group::g1;
  if (tokens.accept("g2")) return Group::g2;
  if (tokens.accept("gt")) return Group::gt;
  tokens.peek().refuse_for("G1, G2 or GT");
}

std::vector<Token> read_names(Tokens& tokens) {
  std::vector<Token> names{tokens.name()};
  while (tokens.accept(",")) names.push_back(tokens.name());
  if (tokens.peek().text == "[") tokens.peek().refuse("name the whole list, without subscripts");
  return names;
}

/// Whether the line continues with `NAME =`, `NAME[` or `NAME, ... =`. Any other statement starts
/// with a keyword.
bool is_assignment(const Tokens& tokens) {
  for (std::size_t i = 2; tokens.peek(1).text == "," && !tokens.peek(i).text.empty(); ++i) {
    if (tokens.peek(i).text == "=") return true;
  }
  const bool is_check = lower_case(tokens.peek().text) == "check";
  return tokens.peek(1).text == "=" || (tokens.peek(1).text == "[" && !is_check);
}

/// The column of a line's first word, where a tab reaches the next multiple of 8.
std::size_t indentation(std::string_view line) {
  std::size_t width = 0;
  for (const char c : line.substr(0, line.find_first_not_of(" \t")))
    width = c == ' ' ? width + 1 : (width / 8 + 1) * 8;
  return width;
}

class StatementParser {
 public:
  explicit StatementParser(const Sizes& given) : builder_(given) {}

  void read(const TextLine& line) {
    const std::size_t width = indentation(line.text);
    close_loops_from(width);
    Tokens tokens(line);
    while (!is_assignment(tokens) && tokens.accept("for")) {
      do {
        loops_.push_back({tokens.peek(), width});
        builder_.scope().open(tokens);
      } while (tokens.accept(","));
      tokens.expect(":");
      if (tokens.peek().text.empty()) return;
    }
    statement(tokens);
    for (Loop& loop : loops_) loop.has_body = true;
    close_loops_from(width);
  }

  Protocol finish() && {
    close_loops_from(0);
    for (const auto& [name, token] : pending_public_)
      token.refuse(quoted(name) + " is never defined");
    for (const auto& [name, group] : pins_) {
      if (group != Group::gt) {
        builder_.pin(name, group == Group::g2);
      } else if (builder_[builder_.find(name)].type != ValueType::gt) {
        name.refuse(quoted(name.text) + " is not in GT");
      }
    }
    if (builder_.protocol().algorithms.empty())
      throw Error("the protocol has no algorithm: start one with 'algorithm NAME:'");
    return std::move(builder_).finish();
  }

 private:
  struct Loop {
    Token index;
    std::size_t indentation;
    bool has_body = false;
  };

  /// Ends the loops whose `for` is indented at least so far.
  void close_loops_from(std::size_t width) {
    for (; !loops_.empty() && loops_.back().indentation >= width; loops_.pop_back()) {
      if (!loops_.back().has_body)
        loops_.back().index.refuse("this loop is empty: indent its lines further than 'for'");
      builder_.scope().close();
    }
  }

  void statement(Tokens& tokens) {
    const bool is_public = !is_assignment(tokens) && tokens.accept("public");
    if (is_assignment(tokens)) {
      Token name = tokens.peek();
      while (assignments_.read(tokens, takes_publication(name) || is_public)) name = tokens.peek();
      if (tokens.accept("in")) pins_.emplace_back(name, read_group(tokens));
    } else if (!declaration(tokens, is_public)) {
      is_public ? publication(tokens) : command(tokens);
    }
    tokens.expect("");
  }

  bool takes_publication(const Token& name) { return pending_public_.erase(name.text) > 0; }

  static std::optional<Definition> declared_kind(Tokens& tokens) {
    if (tokens.accept("generator"))
      return {{.name = {}, .type = ValueType::point, .is_generator = true}};
    if (tokens.accept("signs"))
      return {{.name = {}, .type = ValueType::scalar, .holds_signs = true}};
    if (tokens.accept("element")) return {{{}, ValueType::point}};
    if (tokens.accept("scalar")) return {{{}, ValueType::scalar}};
    if (tokens.accept("bytes")) return {{{}, ValueType::bytes}};
    return {};
  }

  bool declaration(Tokens& tokens, bool is_public) {
    std::optional<Definition> kind = declared_kind(tokens);
    if (!kind) return false;
    const IndexScope& scope = builder_.scope();
    std::vector<std::pair<Token, std::vector<Subscript>>> names;
    do {
      const Token name = tokens.name();
      names.emplace_back(name, scope.subscripts(tokens));
    } while (tokens.accept(","));
    std::optional<Group> group;
    if (kind->type == ValueType::point && tokens.accept("in")) group = read_group(tokens);
    if (group == Group::gt) kind->type = ValueType::gt;

    for (const auto& [name, lengths] : names) {
      Definition value = *kind;
      value.count = scope.items(scope.all());
      for (const Subscript& each : lengths)
        value.count *= value.shape.emplace_back(IndexScope::length(each));
      if (value.type == ValueType::bytes && lengths.empty()) value.count *= digest_bytes;
      if (value.is_generator && value.count.value() > 1)
        name.refuse("declare a list as 'public element'");
      const std::size_t number = builder_.define(name, value);
      builder_.bind(name, number, scope.all());
      if (takes_publication(name) || is_public || value.is_generator || value.holds_signs)
        builder_.publish(number);
      if (group) pins_.emplace_back(name, *group);
    }
    return true;
  }

  void publication(Tokens& tokens) {
    for (const Token& name : read_names(tokens)) {
      if (builder_.knows(name)) {
        builder_.publish(builder_.find(name));
      } else {
        pending_public_.emplace(name.text, name);
        if (builder_.algorithm()) pending_in_algorithm_.push_back(name);
      }
    }
  }

  void command(Tokens& tokens) {
    const Token keyword = tokens.peek();
    const auto require_no_loop = [&] {
      if (!loops_.empty()) keyword.refuse(quoted(keyword.text) + " does not belong in a loop");
    };
    if (tokens.accept("algorithm")) {
      require_no_loop();
      for (const Token& pending : std::exchange(pending_in_algorithm_, {})) {
        if (pending_public_.contains(pending.text))
          pending.refuse(quoted(pending.text) + " is not defined in this algorithm");
      }
      const Token name = tokens.name();
      builder_.start_algorithm(name,
                               tokens.accept("runs") ? builder_.scope().count(tokens).value() : 1);
      tokens.accept(":");
    } else if (tokens.accept("size")) {
      require_no_loop();
      builder_.scope().define_size(tokens);
    } else if (tokens.accept("send")) {
      for (const Token& name : read_names(tokens)) builder_.send(name, builder_.find(name));
    } else if (tokens.accept("pin")) {
      const std::vector<Token> names = read_names(tokens);
      tokens.expect("in");
      const Group group = read_group(tokens);
      for (const Token& name : names) pins_.emplace_back(name, group);
    } else if (tokens.accept("check")) {
      check(tokens);
    } else {
      tokens.peek().refuse_for(
          "'NAME =', algorithm, for, check, send, public, pin, size, generator, element, scalar, "
          "signs or bytes");
    }
  }

  /// The test A == B is priced as the computation of A/B.
  void check(Tokens& tokens) {
    TypedExpression a = read_expression(tokens, builder_);
    const Token sign = tokens.peek();
    if (!tokens.accept("=")) tokens.expect("==");
    TypedExpression b = read_expression(tokens, builder_);
    if (!a.is_element()) std::swap(a, b);
    if (!a.is_element()) return;
    const Algebra algebra(builder_);
    if (b.text != "0" && b.text != "1") {
      if (a.type != b.type) sign.refuse("the two sides are different kinds of value");
      a = algebra.times(sign, std::move(a), Algebra::opposite(std::move(b)));
    }
    a.text = "check";
    algebra.compute(std::move(a));
  }

  ProtocolBuilder builder_;
  AssignmentParser assignments_{builder_};
  /// The open loops, outermost first.
  std::vector<Loop> loops_;
  std::vector<std::pair<Token, Group>> pins_;
  /// Names that a `public` line has listed before their definition.
  std::map<std::string_view, Token> pending_public_;
  /// The pending names that the current algorithm must define.
  std::vector<Token> pending_in_algorithm_;
};

}  // namespace

Protocol read_protocol(std::string_view text, const Sizes& sizes) {
  if (const auto kind = kind_of(text))
    throw Error("expected the description of a protocol, but this file is of kind " +
                detail::quoted(*kind));
  StatementParser parser(sizes);
  for (const TextLine& line : text_lines(text)) {
    if (line.text.size() > longest_line) line.refuse("a line has at most 16384 characters");
    parser.read(line);
  }
  return std::move(parser).finish();
}

}  // namespace pairex::detail::inline planner
