// What the charts share.
#pragma once

#include <string>
#include <string_view>

namespace pairex::cli {

/// A `text` element. `attributes` is markup, and `words` is escaped.
[[nodiscard]] std::string svg_text(double x, double y, std::string_view attributes,
                                   const std::string& words);
/// A whole file, with a white ground.
[[nodiscard]] std::string svg_file(int width, int height, std::string_view body);

}  // namespace pairex::cli
