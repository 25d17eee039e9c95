#include "cli/manual_page.hpp"

#include <fmt/format.h>

#include <pairex/config.hpp>

namespace pairex::cli {
namespace {

/// Keeps text from being read as roff's requests, or set with typographic hyphens and quotes.
std::string roff(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (c == '.' && (safe.empty() || safe.back() == '\n')) safe += "\\&";
    switch (c) {
      case '\\':
        safe += "\\e";
        break;
      case '-':
        safe += "\\-";
        break;
      case '\'':
        safe += "\\(aq";
        break;
      case '`':
        safe += "\\(ga";
        break;
      default:
        safe += c;
    }
  }
  return safe;
}

/// The options of one command, and then the rest of its help.
std::string roff_options(const CLI::App& command) {
  const CLI::Formatter formatter;
  std::string page;
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr() && command.get_parent() != nullptr) continue;
    page += fmt::format(".TP\n\\fB{}\\fR{}\n{}\n",
                        roff(formatter.make_option_name(option, option->get_positional())),
                        roff(formatter.make_option_opts(option)), roff(option->get_description()));
  }
  return page + fmt::format(".PP\n.nf\n{}\n.fi\n", roff(command.get_footer()));
}

std::string roff_commands(const CLI::App& parent, const std::string& path) {
  std::string page;
  for (const CLI::App* command : parent.get_subcommands(nullptr)) {
    const std::string name = path + " " + command->get_name();
    page += fmt::format(".SS {}\n{}.\n", roff(name), roff(command->get_description())) +
            roff_options(*command) + roff_commands(*command, name);
  }
  return page;
}

}  // namespace

std::string manual_page(const CLI::App& app) {
  return fmt::format(".TH PAIREX 1 \"\" \"pairex " PAIREX_VERSION
                     "\"\n"
                     ".SH NAME\npairex \\- {}\n"
                     ".SH SYNOPSIS\n.B pairex\n.I COMMAND\n.RI [ OPTION ]...\n.RI [ ARGUMENT ]...\n"
                     ".SH OPTIONS\n{}"
                     ".SH COMMANDS\n{}"
                     ".SH SEE ALSO\n.BR age (1)\n",
                     roff(app.get_description()), roff_options(app),
                     roff_commands(app, app.get_name()));
}

}  // namespace pairex::cli
