// The kinds of option that the commands have.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "backends/backend.hpp"
#include "cli/arguments.hpp"
#include "cli/curves/built_curves.hpp"
#include "cli/curves/other_names.hpp"
#include "cli/io/table.hpp"

namespace pairex::cli {

using Names = std::vector<std::string>;

template <class Options>
concept Executable =
    requires(const Options& options, const Console& console) { execute(options, console); };

/// Makes `command` set `action`, and returns the options for its arguments to fill.
template <Executable Options>
Options& bind(CLI::App& command, Action& action) {
  const auto options = std::make_shared<Options>();
  command.callback([options, &action] {
    action = [options](const Console& console) { execute(*options, console); };
  });
  return *options;
}

/// Adds an option that may be absent. CLI11 by itself would treat an empty value as absent.
inline CLI::Option* add_optional(CLI::App& command, const std::string& option,
                                 std::optional<std::string>& value, const std::string& help) {
  return command.add_option_function<std::string>(
      option, [&value](const std::string& given) { value = given; }, help);
}

/// Adds `--curve` to a command that works on a single curve.
inline void add_curve_option(CLI::App& command, CurveOption& curve) {
  const bool has_usual = std::ranges::count(built_curves(), "bls12-381", &BuiltCurve::name) > 0;
  command
      .add_option_function<std::string>(
          "--curve",
          [&curve](const std::string& name) {
            curve.named = AnyCurve::named(curve_named(own_curve_name(name)).name);
          },
          has_usual ? "By default bls12-381"
                    : fmt::format("By default one of {} bits or more", least_safe_bits))
      ->type_name("NAME");
}

/// An option that takes one of `choices`, and passes on its index.
inline void add_choice(CLI::App& command, const std::string& option, const Names& choices,
                       const std::string& help, const std::function<void(std::size_t)>& choose) {
  const auto chosen = [=](const std::string& value) {
    choose(static_cast<std::size_t>(std::ranges::find(choices, value) - choices.begin()));
  };
  command.add_option_function<std::string>(option, chosen, help)
      ->check(CLI::IsMember(choices).description(""))
      ->type_name(fmt::to_string(fmt::join(choices, "|")));
}

/// An option that takes some of `choices`, or `all`. Keeps their order and drops repeats.
inline void add_list(CLI::App& command, const std::string& option, const Names& choices,
                     const std::string& help, const std::function<void(Names)>& choose) {
  const auto chosen = [=](const Names& values) {
    Names names;
    for (const std::string& value : values) {
      for (const std::string& name : value == "all" ? choices : Names{value}) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
      }
    }
    choose(names);
  };
  Names accepted = choices;
  accepted.emplace_back("all");
  command.add_option_function<Names>(option, chosen, help)
      ->delimiter(',')
      ->check(CLI::IsMember(accepted).description(""))
      ->type_name("LIST");
}

/// An option that takes a number from 1 to `most`. A leading zero does not make it octal.
template <class Number>
void add_number(CLI::App& command, const std::string& option, Number& number, unsigned most,
                const std::string& help) {
  command.add_option(option, number, help)
      ->transform([](const std::string& text) {
        return text.empty() ? text
                            : text.substr(std::min(text.find_first_not_of('0'), text.size() - 1));
      })
      ->check(CLI::Range(1U, most).description(""))
      ->type_name("N");
}

inline void add_format(CLI::App& command, Format& format) {
  add_choice(command, "--format", {"table", "csv", "json", "markdown", "latex"}, "By default table",
             [&format](std::size_t index) { format = static_cast<Format>(index); });
}

inline void add_backend(CLI::App& command,
                        const std::function<void(Backend)>& choose = use_backend) {
  Names names;
  for (const Backend backend : backends) names.emplace_back(name(backend));
  add_choice(command, "--backend", names, "By default $PAIREX_BACKEND, or else the fastest",
             [choose](std::size_t index) { choose(backends.at(index)); });
}

/// Breaks a list into indented lines, under a title.
inline std::string section(std::string_view title, const Names& items) {
  constexpr std::size_t width = 78;
  std::string text = fmt::format("{}:\n ", title);
  for (const std::string& item : items) {
    if (text.size() - text.rfind('\n') + item.size() > width) text += "\n ";
    text += fmt::format(" {},", item);
  }
  text.pop_back();
  return text + "\n\n";
}

/// Adds the commands plan, ibe, timelock, sig and inspect.
void add_protocol_commands(CLI::App& app, Action& action);

}  // namespace pairex::cli
