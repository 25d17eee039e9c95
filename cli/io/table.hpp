// Rows of results, for people or for programs.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pairex::cli {

enum class Format { table, csv, json, markdown, latex };

/// CSV and JSON hold records and nothing else. The other formats also have titles and notes.
[[nodiscard]] constexpr bool is_for_programs(Format format) {
  return format == Format::csv || format == Format::json;
}

using Cell =
    std::variant<std::monostate, bool, std::uint64_t, std::string, std::vector<std::string>>;

enum class Align { left, right };

struct Column {
  std::string key{};      // in CSV and JSON
  std::string heading{};  // shown in tables; a column without one is hidden there
  Align align = Align::right;
};

struct Table {
  std::vector<Column> columns{};
  std::vector<std::vector<Cell>> rows{};
};

/// An empty text gives an empty cell, which in JSON is null.
[[nodiscard]] Cell text_or_empty(const std::string& text);
/// Formats a time as microseconds with one decimal.
[[nodiscard]] std::string microseconds(double nanoseconds);
[[nodiscard]] Cell whole(double number);

/// Adds a column that has the same cell in every row.
void add_constant(Table& table, const Column& column, const Cell& cell);

void print(std::ostream& out, const Table& table, Format format);

/// Prints tables and text, with a blank line between them.
class Page {
 public:
  Page(std::ostream& out, Format format) : out_(&out), format_(format) {}

  [[nodiscard]] Format format() const { return format_; }
  void add(const Table& table);
  /// Takes whole lines. In Markdown and LaTeX each becomes a paragraph, and CSV and JSON omit them.
  void add(std::string_view lines);

 private:
  std::ostream& next_block();

  std::ostream* out_;
  Format format_;
  bool is_empty_ = true;
};

}  // namespace pairex::cli
