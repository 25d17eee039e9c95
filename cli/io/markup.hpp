// Makes printable ASCII stand for itself in a document.
#pragma once

#include <string>
#include <string_view>

namespace pairex::cli {

[[nodiscard]] std::string markdown_text(std::string_view text);
/// The result needs no package.
[[nodiscard]] std::string latex_text(std::string_view text);

}  // namespace pairex::cli
