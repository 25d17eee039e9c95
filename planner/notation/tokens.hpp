// The tokenizer for one line of a protocol's description.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_file.hpp"

namespace pairex::detail::inline planner {

inline constexpr std::size_t deepest_nesting = 32;

struct Token {
  /// The token that marks the end of the line has empty text.
  std::string_view text;
  std::size_t line, column;

  [[nodiscard]] bool is_name() const;
  [[nodiscard]] bool is_number() const;
  /// Text in quotes, as an argument of a hash.
  [[nodiscard]] bool is_label() const;
  /// Throws an `Error` that names the line and the column.
  [[noreturn]] void refuse(const std::string& cause) const;
  [[noreturn]] void refuse_for(std::string_view expected) const;
};

class Tokens {
 public:
  explicit Tokens(const TextLine& line);

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  Token take();
  /// Consumes the next token if it equals `text`, ignoring case, and returns whether it did.
  bool accept(std::string_view text);
  void expect(std::string_view text);
  Token name();

  /// The source text from `first` to the last token that was consumed.
  [[nodiscard]] std::string text_from(const Token& first) const;
  /// The tokens of that text.
  [[nodiscard]] std::span<const Token> taken_from(const Token& first) const;

 private:
  std::string line_;  // tabs are replaced by spaces
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
};

}  // namespace pairex::detail::inline planner
