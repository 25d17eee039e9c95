#include "cli/io/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <ostream>
#include <sstream>
#include <utility>

#include "cli/io/latex_columns.hpp"
#include "cli/io/markup.hpp"

namespace pairex::cli {
namespace {

using Json = nlohmann::ordered_json;
using Line = std::vector<std::string>;

struct AsText {
  std::string operator()(std::monostate /*empty*/) const { return ""; }
  std::string operator()(bool truth) const { return truth ? "yes" : "no"; }
  std::string operator()(std::uint64_t number) const { return std::to_string(number); }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const Line& list) const { return fmt::to_string(fmt::join(list, " ")); }
};

struct AsJson {
  Json operator()(std::monostate /*empty*/) const { return nullptr; }
  Json operator()(const std::convertible_to<Json> auto& value) const { return value; }
};

/// Converts every cell to text, after a header line that holds the given `label` of each column.
std::vector<Line> as_lines(const Table& table, std::string Column::* label) {
  std::vector<Line> lines(1);
  for (const Column& column : table.columns) lines.back().push_back(column.*label);
  for (const auto& row : table.rows) {
    lines.emplace_back();
    for (const Cell& cell : row) lines.back().push_back(std::visit(AsText{}, cell));
  }
  return lines;
}

void print_aligned(std::ostream& out, const Table& table) {
  const std::vector<Line> lines = as_lines(table, &Column::heading);
  std::vector<std::size_t> widths(table.columns.size());
  for (const Line& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) widths[i] = std::max(widths[i], line[i].size());
  }
  for (const Line& line : lines) {
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (table.columns[i].heading.empty()) continue;
      text += table.columns[i].align == Align::left ? fmt::format("{:<{}}  ", line[i], widths[i])
                                                    : fmt::format("{:>{}}  ", line[i], widths[i]);
    }
    out << text.erase(text.find_last_not_of(' ') + 1) << '\n';
  }
}

/// The header and the rows as a document shows them: escaped, and without the hidden columns.
std::vector<Line> escaped_lines(const Table& table, std::string (*escape)(std::string_view)) {
  std::vector<Line> lines;
  for (const Line& line : as_lines(table, &Column::heading)) {
    lines.emplace_back();
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (!table.columns[i].heading.empty()) lines.back().push_back(escape(line[i]));
    }
  }
  return lines;
}

/// `left` or `right` for each column that is shown.
std::string alignments(const Table& table, std::string_view left, std::string_view right) {
  std::string text;
  for (const Column& column : table.columns) {
    if (!column.heading.empty()) text += column.align == Align::left ? left : right;
  }
  return text;
}

void print_markdown(std::ostream& out, const Table& table) {
  const std::vector<Line> lines = escaped_lines(table, markdown_text);
  for (const Line& line : lines) {
    out << fmt::format("| {} |\n", fmt::join(line, " | "));
    if (&line == lines.data()) out << '|' << alignments(table, ":--|", "--:|") << '\n';
  }
}

std::vector<LatexColumn> shown_columns(const Table& table) {
  const std::vector<Line> lines = as_lines(table, &Column::heading);
  std::vector<LatexColumn> columns;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    if (table.columns[i].heading.empty()) continue;
    columns.push_back({table.columns[i].align == Align::left});
    for (const Line& line : lines) {
      if (i < line.size()) columns.back().texts.push_back(line[i]);
    }
  }
  return columns;
}

void print_latex(std::ostream& out, const Table& table) {
  const LatexLayout layout = latex_layout(shown_columns(table));
  std::vector<Line> lines = escaped_lines(table, latex_text);
  out << "\\noindent\\begin{tabular}{" << layout.columns << "}\n\\hline\n";
  for (Line& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) line[i].insert(0, layout.prefixes[i]);
    out << fmt::format("{} {}\n", fmt::join(line, " & "), layout.row_end);
    if (&line == lines.data()) out << "\\hline\n";
  }
  out << "\\hline\n\\end{tabular}\n";
}

void print_csv(std::ostream& out, const Table& table) {
  for (Line& line : as_lines(table, &Column::key)) {
    for (std::string& text : line) {
      if (text.find_first_of(",\"\r\n") == std::string::npos) continue;
      text = (std::ostringstream() << std::quoted(text, '"', '"')).str();
    }
    out << fmt::format("{}\n", fmt::join(line, ","));
  }
}

void print_json(std::ostream& out, const Table& table) {
  Json list = Json::array();
  for (const auto& row : table.rows) {
    Json& object = list.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      object[table.columns[i].key] = std::visit(AsJson{}, row[i]);
    }
  }
  out << list.dump(2) << '\n';
}

}  // namespace

std::string microseconds(double nanoseconds) { return fmt::format("{:.1f}", nanoseconds / 1000); }

Cell whole(double number) {
  if (number >= 0x1p63) return fmt::format("{:.0f}", number);
  return static_cast<std::uint64_t>(std::llround(number));
}

Cell text_or_empty(const std::string& text) { return text.empty() ? Cell() : text; }

void add_constant(Table& table, const Column& column, const Cell& cell) {
  table.columns.push_back(column);
  for (auto& row : table.rows) row.push_back(cell);
}

void print(std::ostream& out, const Table& table, Format format) {
  if (format == Format::table) print_aligned(out, table);
  if (format == Format::csv) print_csv(out, table);
  if (format == Format::json) print_json(out, table);
  if (format == Format::markdown) print_markdown(out, table);
  if (format == Format::latex) print_latex(out, table);
}

std::ostream& Page::next_block() { return *out_ << (std::exchange(is_empty_, false) ? "" : "\n"); }

void Page::add(const Table& table) { print(next_block(), table, format_); }

void Page::add(std::string_view lines) {
  if (is_for_programs(format_) || lines.empty()) return;
  if (format_ == Format::table) {
    next_block() << lines;
    return;
  }
  std::istringstream in{std::string(lines)};
  for (std::string line; std::getline(in, line);)
    next_block() << (format_ == Format::latex ? latex_text(line) : markdown_text(line)) << '\n';
}

}  // namespace pairex::cli
