// Chooses the columns of a LaTeX table, so that long text wraps and the table fits the line.
#pragma once

#include <string>
#include <vector>

namespace pairex::cli {

struct LatexColumn {
  bool is_left = false;
  /// The heading and the cells, before they are escaped.
  std::vector<std::string> texts{};
};

struct LatexLayout {
  /// The argument of `tabular`.
  std::string columns;
  /// What each cell of a column starts with.
  std::vector<std::string> prefixes;
  std::string row_end;
};

[[nodiscard]] LatexLayout latex_layout(const std::vector<LatexColumn>& columns);

}  // namespace pairex::cli
