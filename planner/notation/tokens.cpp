#include "planner/notation/tokens.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace pairex::detail::inline planner {
namespace {

constexpr std::size_t longest_name = 64;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_printable(char c) { return c >= ' ' && c <= '~'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

/// The length of the token at the start of `rest`, or zero if no token starts there.
std::size_t token_length(std::string_view rest) {
  const auto run = [&](bool (*belongs)(char)) {
    return static_cast<std::size_t>(std::ranges::find_if_not(rest, belongs) - rest.begin());
  };
  if (is_digit(rest[0])) return run(is_digit);
  if (is_letter(rest[0]))
    return run([](char c) { return is_letter(c) || is_digit(c) || c == '\'' || c == '~'; });
  if (rest[0] == '"') {
    const auto* end = std::ranges::find_if(rest.begin() + 1, rest.end(),
                                           [](char c) { return c == '"' || !is_printable(c); });
    return end != rest.end() && *end == '"' ? static_cast<std::size_t>(end - rest.begin()) + 1 : 0;
  }
  if (rest.starts_with("==") || rest.starts_with("..") || rest.starts_with("||")) return 2;
  return std::string_view("+-*/^()[],:=").find(rest[0]) == std::string_view::npos ? 0 : 1;
}

}  // namespace

bool Token::is_name() const { return !text.empty() && is_letter(text[0]); }

bool Token::is_number() const { return !text.empty() && is_digit(text[0]); }

bool Token::is_label() const { return text.starts_with('"'); }

void Token::refuse(const std::string& cause) const {
  throw Error("line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + cause);
}

void Token::refuse_for(std::string_view expected) const {
  refuse("expected " + std::string(expected) + ", but " +
         (text.empty() ? "the line ends" : "found " + quoted(text)));
}

Tokens::Tokens(const TextLine& line) : line_(line.text) {
  std::ranges::replace(line_, '\t', ' ');
  std::size_t end = 0;
  for (std::size_t at = 0; (at = line_.find_first_not_of(' ', end)) < line_.size();) {
    const std::string_view rest = line.text.substr(at);
    const Token token{rest.substr(0, token_length(rest)), line.number, at + 1};
    if (token.text.empty()) {
      if (line_[at] == '"')
        token.refuse("a label is printable ASCII without '#', and ends with a quote");
      token.refuse(is_printable(line_[at])
                       ? "the sign " + quoted(rest.substr(0, 1)) + " has no meaning here"
                       : "only comments may have characters other than printable ASCII");
    }
    if (token.text.size() > longest_name) token.refuse("a word has at most 64 characters");
    tokens_.push_back(token);
    end = at + token.text.size();
  }
  tokens_.push_back({{}, line.number, end + 1});
}

const Token& Tokens::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

Token Tokens::take() {
  const Token token = peek();
  if (!token.text.empty()) ++next_;
  return token;
}

bool Tokens::accept(std::string_view text) {
  if (lower_case(peek().text) != text) return false;
  take();
  return true;
}

void Tokens::expect(std::string_view text) {
  if (!accept(text)) peek().refuse_for(text.empty() ? "the end of the line" : quoted(text));
}

Token Tokens::name() {
  if (!peek().is_name()) peek().refuse_for("a name");
  return take();
}

std::string Tokens::text_from(const Token& first) const {
  const Token& last = tokens_[next_ - 1];
  return line_.substr(first.column - 1, last.column + last.text.size() - first.column);
}

std::span<const Token> Tokens::taken_from(const Token& first) const {
  const std::span<const Token> taken = std::span(tokens_).first(next_);
  return {std::ranges::lower_bound(taken, first.column, {}, &Token::column), taken.end()};
}

}  // namespace pairex::detail::inline planner
