#include "cli/io/markup.hpp"

#include <map>

namespace pairex::cli {

std::string markdown_text(std::string_view text) {
  constexpr std::string_view signs = R"(\`*_[]<>|~&#$^@)";
  std::string escaped;
  for (const char c : text) {
    if (signs.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string latex_text(std::string_view text) {
  // Braces keep a sign from forming a ligature, or from being read as an argument of a row's end.
  const std::map<char, std::string_view> commands{{'\\', R"(\textbackslash{})"},
                                                  {'{', R"(\{)"},
                                                  {'}', R"(\})"},
                                                  {'$', R"(\$)"},
                                                  {'&', R"(\&)"},
                                                  {'#', R"(\#)"},
                                                  {'_', R"(\_)"},
                                                  {'%', R"(\%)"},
                                                  {'~', R"(\textasciitilde{})"},
                                                  {'^', R"(\textasciicircum{})"},
                                                  {'<', R"(\textless{})"},
                                                  {'>', R"(\textgreater{})"},
                                                  {'|', R"(\textbar{})"},
                                                  {'"', R"(\texttt{"})"},
                                                  {'\'', "{'}"},
                                                  {'`', "{`}"},
                                                  {'[', "{[}"},
                                                  {'*', "{*}"}};
  std::string escaped;
  for (const char c : text) {
    if (c == '-' && escaped.ends_with('-')) escaped += "{}";
    const auto command = commands.find(c);
    escaped += command == commands.end() ? std::string_view(&c, 1) : command->second;
  }
  return escaped;
}

}  // namespace pairex::cli
