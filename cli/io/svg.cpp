#include "cli/io/svg.hpp"

#include <fmt/format.h>

#include <boost/property_tree/xml_parser.hpp>

namespace pairex::cli {

std::string svg_text(double x, double y, std::string_view attributes, const std::string& words) {
  return fmt::format(R"(<text x="{:.0f}" y="{:.0f}" {}>{}</text>)"
                     "\n",
                     x, y, attributes,
                     boost::property_tree::xml_parser::encode_char_entities(words));
}

std::string svg_file(int width, int height, std::string_view body) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="13" fill="#222222">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="white"/>)"
      "\n{2}</svg>\n",
      width, height, body);
}

}  // namespace pairex::cli
