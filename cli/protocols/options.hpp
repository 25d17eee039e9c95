// The kinds of option that the commands on files share.
#pragma once

#include <concepts>

#include "cli/grammar.hpp"
#include "cli/io/transfer.hpp"

namespace pairex::cli {

inline CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help,
                             const std::string& example) {
  return *parent.add_subcommand(name, help)
              ->footer("Example:\n  pairex " + example)
              ->require_subcommand(0, 1);
}

/// Adds an option that takes one value each time. CLI11's own lists would drop or split some
/// values.
inline CLI::Option* add_repeated(CLI::App& command, const std::string& option, Names& values,
                                 const std::string& help) {
  return command.add_option(option)->description(help)->take_all()->each(
      [&values](const std::string& value) { values.push_back(value); });
}

template <class Path>
  requires std::same_as<Path, std::string> || std::same_as<Path, Names>
CLI::Option* add_file(CLI::App& command, const std::string& option, Path& path,
                      const std::string& help) {
  return command.add_option(option, path, help)->type_name("FILE");
}

inline CLI::Option* add_file(CLI::App& command, const std::string& option,
                             std::optional<std::string>& path, const std::string& help) {
  return add_optional(command, option, path, help)->type_name("FILE");
}

inline void add_force(CLI::App& command, bool& force) {
  command.add_flag("--force", force, "Allow a key file to be overwritten");
}

template <std::convertible_to<std::optional<std::string>> Path>
void add_output(CLI::App& command, Path& output, bool& force) {
  add_file(command, "-o,--output", output, "By default standard output");
  add_force(command, force);
}

inline void add_transfer(CLI::App& command, Transfer& transfer, bool encrypts) {
  if (encrypts) command.add_flag("-a,--armor", transfer.armor, "Write text, not binary");
  add_output(command, transfer.output, transfer.force);
  add_file(command, "IN", transfer.input, "By default standard input");
}

inline void add_curve(CLI::App& command, CurveOption& curve) {
  add_curve_option(command, curve);
  command.footer(section("Curves", curve_choices()) + command.get_footer());
}

inline void add_group(CLI::App& command, const std::string& option, std::optional<Group>& group,
                      const std::string& help = "Their group; by default the planner's choice") {
  add_choice(command, option, {"g1", "g2"}, help,
             [&group](std::size_t index) { group = static_cast<Group>(index); });
}

void add_ibe(CLI::App& app, Action& action);

}  // namespace pairex::cli
