# Compiles the text of `file` into the library, as `detail::embedded::name` in embedded/`name`.hpp.
function(pairex_embed name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${pairex_BINARY_DIR}/generated/embedded/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace pairex::detail::embedded {
inline constexpr std::string_view @name@ = R"text(@text@)text";
}
]])
endfunction()
