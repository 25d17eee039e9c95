#include "cli/io/latex_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace pairex::cli {
namespace {

// Widths are in em. These are the line and the gap between columns of the class `article`.
constexpr double line_width = 34.5, column_gap = 1.2;

/// An upper bound for the width of a character in Computer Modern.
double width_of(char c) {
  const auto is_in = [&](std::string_view all) { return all.find(c) != std::string_view::npos; };
  if (is_in("fijl.,:;'[] -")) return 0.34;
  if (is_in("rst()")) return 0.4;
  if (c >= '0' && c <= '9') return 0.51;
  if (is_in("MW")) return 1.03;
  return (c >= 'A' && c <= 'Z') || is_in("mw+=%<>&@#") ? 0.84 : 0.56;
}

/// The widths of a column's longest text and of its longest word.
struct Extent {
  double text = 0, word = 0;

  [[nodiscard]] bool can_wrap() const { return text > word; }
};

Extent extent_of(const LatexColumn& column) {
  Extent longest;
  for (const std::string& text : column.texts) {
    Extent own;
    for (const char c : text) {
      own = {own.text + width_of(c), c == ' ' ? 0 : own.word + width_of(c)};
      longest = {std::max(longest.text, own.text), std::max(longest.word, own.word)};
    }
  }
  return longest;
}

}  // namespace

/// A column that wraps gets the width of its longest word, and a share of what the line has left.
LatexLayout latex_layout(const std::vector<LatexColumn>& columns) {
  std::vector<Extent> extents;
  Extent total;
  for (const LatexColumn& column : columns) {
    const Extent own = extents.emplace_back(extent_of(column));
    total = {total.text + own.text, total.word + own.word};
  }
  const double gaps = column_gap * static_cast<double>(columns.size());
  const bool wraps = total.can_wrap() && total.text + gaps > line_width;
  const bool has_room = total.word + gaps - column_gap < line_width;

  LatexLayout layout{{}, std::vector<std::string>(columns.size()), "\\\\"};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const auto [text, word] = extents[i];
    if (!wraps || !extents[i].can_wrap()) {
      layout.columns += columns[i].is_left ? 'l' : 'r';
      continue;
    }
    const auto percent = static_cast<int>(100 * (text - word) / (total.text - total.word));
    layout.columns +=
        has_room ? fmt::format(R"(p{{\dimexpr{:.2f}em+(\linewidth-{:.2f}em-{}\tabcolsep)/100*{}}})",
                               word, total.word, 2 * (columns.size() - 1), percent)
                 : fmt::format("p{{{:.2f}em}}", word);
    layout.prefixes[i] = columns[i].is_left ? "\\raggedright " : "\\raggedleft ";
  }
  // Those prefixes give `\\` another meaning.
  if (wraps) layout = {"@{}" + layout.columns + "@{}", layout.prefixes, "\\tabularnewline"};
  return layout;
}

}  // namespace pairex::cli
