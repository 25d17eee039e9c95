// Reads a policy. It keeps its own stack of open brackets, so no text can overflow the caller's.
//
//   policy = term { "or" term }
//   term   = factor { "and" factor }
//   factor = attribute | "(" policy ")" | number "of" "(" policy { "," policy } ")"
#include <algorithm>
#include <utility>

#include "api/policy/gates.hpp"
#include "core/error.hpp"
#include "core/text_file.hpp"

namespace pairex::detail::inline api {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view name_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.:-@/=";

class PolicyParser {
 public:
  explicit PolicyParser(std::string_view text)
      : text_(without_byte_order_mark(text)), rest_(text_) {
    tree_.text = text;
  }

  GateTree parse() {
    open_.emplace_back();
    for (bool is_done = false; !is_done;) {
      read_operand();
      Token token = next();
      for (; token == ")"; token = next()) close_bracket(token);
      is_done = token.empty();
      if (!is_done) read_operator(token);
    }
    if (open_.size() > 1) refuse(open_.back().bracket, "this bracket is never closed");
    end_policy();
    return std::move(tree_);
  }

 private:
  /// A piece of the text. At its end, an empty one.
  using Token = std::string_view;
  using Gates = std::vector<std::size_t>;

  /// What has been read since a bracket opened.
  struct Level {
    Token bracket, number;  // the number is empty unless this is a threshold
    Gates items, terms, factors;
  };

  [[noreturn]] void refuse(Token token, const std::string& cause) const {
    const Token before = text_.substr(0, static_cast<std::size_t>(token.data() - text_.data()));
    const Token line = before.substr(before.find_last_of("\r\n") + 1);
    const auto starts_character = [](char c) { return (c & 0xc0) != 0x80; };
    std::string place =
        "column " + std::to_string(std::ranges::count_if(line, starts_character) + 1);
    if (line.size() < before.size()) {
      const auto ends =
          std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
      place = "line " + std::to_string(ends + 1) + ", " + place;
    }
    throw Error(place + ": " + cause);
  }

  [[noreturn]] void expected(const std::string& what, Token token) const {
    refuse(token, "expected " + what + ", but " +
                      (token.empty() ? "the policy ends" : "found " + quoted(token)));
  }

  [[nodiscard]] std::size_t quoted_size(Token rest) const {
    const std::size_t end = rest.find('"', 1);
    if (end == Token::npos) refuse(rest, "this quotation mark is never closed");
    if (end == 1) refuse(rest, "an attribute cannot be empty");
    const auto is_control = [](char c) {
      return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
    };
    if (std::ranges::any_of(rest.substr(0, end), is_control))
      refuse(rest, "an attribute cannot hold a line end or another control character");
    return end + 1;
  }

  [[nodiscard]] Token peek() const {
    const Token rest = rest_.substr(std::min(rest_.find_first_not_of(blanks), rest_.size()));
    if (rest.empty() || Token("(),").find(rest[0]) != Token::npos) return rest.substr(0, 1);
    if (rest[0] == '"') return rest.substr(0, quoted_size(rest));
    if (rest[0] == '&' || rest[0] == '|') refuse(rest, "write 'and' and 'or' as words");
    const Token word = rest.substr(0, rest.find_first_not_of(name_characters));
    if (word.empty()) {
      refuse(rest, "an attribute with this character must stand between straight double quotes");
    }
    return word;
  }

  Token next() {
    const Token token = peek();
    rest_ = {token.data() + token.size(), text_.data() + text_.size()};
    return token;
  }

  static bool is_word(Token token, std::string_view keyword) {
    return token.size() == keyword.size() && lower_case(token) == keyword;
  }

  /// Any brackets and thresholds that open, and then one attribute.
  void read_operand() {
    for (;;) {
      const Token token = next();
      const bool is_keyword = is_word(token, "and") || is_word(token, "or") || is_word(token, "of");
      if (token.empty() || token == ")" || token == "," || is_keyword)
        expected("an attribute", token);
      if (token == "(") {
        open_bracket(token, {});
      } else if (is_word(peek(), "of")) {
        if (token.find_first_not_of("0123456789") != Token::npos)
          expected("a number before 'of'", token);
        next();
        if (peek() != "(") expected("'(' after 'of'", peek());
        open_bracket(next(), token);
      } else {
        add_attribute(token);
        return;
      }
    }
  }

  void read_operator(Token token) {
    const bool is_in_threshold = !open_.back().number.empty();
    if (is_word(token, "or")) {
      end_term();
    } else if (token == "," && is_in_threshold) {
      end_policy();
    } else if (!is_word(token, "and")) {
      expected(is_in_threshold ? "'and', 'or', ',' or ')'" : "'and' or 'or'", token);
    }
  }

  void add_attribute(Token token) {
    if (tree_.attributes.size() == GateTree::most_attributes)
      refuse(token,
             "a policy has at most " + std::to_string(GateTree::most_attributes) + " attributes");
    open_.back().factors.push_back(tree_.gates.size());
    tree_.gates.push_back({.place = tree_.attributes.size()});
    tree_.attributes.emplace_back(token[0] == '"' ? token.substr(1, token.size() - 2) : token);
  }

  /// Empties `children`. A single child stands for itself.
  std::size_t add_gate(Gates& children, std::size_t threshold) {
    Gates taken = std::exchange(children, {});
    if (taken.size() == 1) return taken[0];
    tree_.gates.push_back({std::move(taken), threshold, tree_.columns});
    tree_.columns += threshold - 1;
    return tree_.gates.size() - 1;
  }

  void end_term() {
    Level& level = open_.back();
    level.terms.push_back(add_gate(level.factors, level.factors.size()));
  }

  void end_policy() {
    end_term();
    open_.back().items.push_back(add_gate(open_.back().terms, 1));
  }

  void open_bracket(Token bracket, Token number) {
    if (open_.size() > GateTree::most_attributes)
      refuse(bracket,
             "at most " + std::to_string(GateTree::most_attributes) + " brackets may be open");
    open_.push_back({bracket, number, {}, {}, {}});
  }

  void close_bracket(Token bracket) {
    if (open_.size() == 1) refuse(bracket, "this bracket closes none");
    end_policy();
    Level level = std::move(open_.back());
    open_.pop_back();
    const std::uint64_t threshold = level.number.empty() ? 1 : read_count(level.number).value_or(0);
    if (threshold == 0 || threshold > level.items.size()) {
      refuse(level.number, "the threshold must be from 1 to " + std::to_string(level.items.size()) +
                               ", the number of its items");
    }
    open_.back().factors.push_back(add_gate(level.items, static_cast<std::size_t>(threshold)));
  }

  Token text_, rest_;
  std::vector<Level> open_;
  GateTree tree_;
};

}  // namespace

GateTree GateTree::parse(std::string_view text) {
  if (text.size() > max_text_bytes) throw Error("the policy is longer than the limit of 1 MiB");
  if (is_utf16(text)) throw Error("the policy is UTF-16: save it as UTF-8");
  return PolicyParser(text).parse();
}

}  // namespace pairex::detail::inline api
