// CLI11 is slow to compile, so no other file includes it.
#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "bench/operations.hpp"
#include "bench/ways.hpp"
#include "cli/bench.hpp"
#include "cli/built_curves.hpp"
#include "cli/count.hpp"
#include "cli/curves.hpp"
#include "cli/eval.hpp"
#include "cli/evaluators.hpp"
#include "cli/line_reader.hpp"
#include "cli/models.hpp"
#include "cli/usage_error.hpp"
#include "core/backend.hpp"

namespace pairex::cli {
namespace {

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

/// An option that takes one of `choices`, and passes on its index.
void add_choice(CLI::App& command, const std::string& option, const Names& choices,
                const std::string& help, const std::function<void(std::size_t)>& choose) {
  const auto chosen = [=](const std::string& value) {
    choose(static_cast<std::size_t>(std::ranges::find(choices, value) - choices.begin()));
  };
  command.add_option_function<std::string>(option, chosen, help)
      ->check(CLI::IsMember(choices).description(""))
      ->type_name(fmt::to_string(fmt::join(choices, "|")));
}

/// An option that takes some of `choices`, or `all`. Keeps their order and drops repeats.
void add_list(CLI::App& command, const std::string& option, const Names& choices,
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
void add_number(CLI::App& command, const std::string& option, std::copyable auto& number,
                unsigned most, const std::string& help) {
  command.add_option(option, number, help)
      ->transform([](const std::string& text) {
        return text.empty() ? text
                            : text.substr(std::min(text.find_first_not_of('0'), text.size() - 1));
      })
      ->check(CLI::Range(1U, most).description(""))
      ->type_name("N");
}

void add_format(CLI::App& command, Format& format) {
  add_choice(command, "--format", {"table", "csv", "json"}, "By default table",
             [&format](std::size_t index) { format = static_cast<Format>(index); });
}

void add_backend(CLI::App& command) {
  Names names;
  for (const Backend backend : backends) names.emplace_back(name(backend));
  add_choice(command, "--backend", names, "By default $PAIREX_BACKEND, or else the fastest",
             [](std::size_t index) { use_backend(backends.at(index)); });
}

void add_curve_list(CLI::App& command, Names& curves) {
  for (const CurveFacts& curve : built_curves()) curves.push_back(curve.name);
  add_list(command, "--curve", curves, "Names joined by commas; by default all",
           [&curves](Names names) { curves = std::move(names); });
}

void add_model_list(CLI::App& command, const std::string& help, Names& chosen) {
  Names names = model_names(models);
  names.emplace_back(bench::plain_name);
  add_list(command, "--model", names, help, [&chosen](Names given) { chosen = std::move(given); });
}

/// Breaks a list into indented lines, under a title.
std::string section(std::string_view title, const Names& items) {
  constexpr std::size_t width = 78;
  std::string text = fmt::format("{}:\n ", title);
  for (const std::string& item : items) {
    if (text.size() - text.rfind('\n') + item.size() > width) text += "\n ";
    text += fmt::format(" {},", item);
  }
  text.pop_back();
  return text + "\n\n";
}

void add_curves(CLI::App& app, Action& action) {
  CLI::App& command = *app.add_subcommand("curves", "List curves, sizes, security and models");
  auto& options = bind<CurvesOptions>(command, action);
  add_curve_list(command, options.curves);
  add_format(command, options.format);
  command.footer("Example:\n  pairex curves --format json");
}

void add_bench(CLI::App& app, Action& action) {
  CLI::App& command = *app.add_subcommand("bench", "Time operations on this machine");
  auto& options = bind<BenchOptions>(command, action);
  const Names operations = bench::operation_names();
  add_curve_list(command, options.curves);
  add_list(command, "--op", operations, "Names, or all; by default those of the cost table",
           [&options](Names names) { options.operations = std::move(names); });
  add_model_list(command, "Names, plain (no GLV or GLS), or all; by default the library's choice",
                 options.models);
  command.add_option("--svg", options.svg_file, "Also draw a chart")->type_name("FILE");
  add_backend(command);
  add_number(command, "--rounds", options.rounds, 1'000'000,
             "By default 8, or as many as fit in 10 s");
  add_number(command, "--threads", options.threads.count, Threads::most,
             "For sums, batches and products; by default 1");
  add_format(command, options.format);
  command.footer(section("Curves", curve_choices()) + section("Operations", operations) +
                 "In CSV and JSON, `cycles` counts ticks of the time-stamp counter, whose rate is\n"
                 "fixed, not core cycles. It is empty where there is no such counter.\n\n"
                 "Example:\n  pairex bench --curve bls12-381 --op g1_mul,pairing --format csv");
}

void add_count(CLI::App& app, Action& action) {
  CLI::App& command =
      *app.add_subcommand("count", "Count field operations, which no machine changes");
  auto& options = bind<CountOptions>(command, action);
  add_curve_list(command, options.curves);
  add_list(command, "--op", counted_operations(), "Names; by default all",
           [&options](Names names) { options.operations = std::move(names); });
  add_model_list(command, "Names, or plain (no GLV or GLS); by default all", options.models);
  add_format(command, options.format);
  command.footer(section("Curves", curve_choices()) + section("Operations", counted_operations()) +
                 "Example:\n  pairex count --curve bls12-377 --op g1_double,g1_add,g1_mul");
}

/// No real argument has this character.
constexpr char shield = '\0';

/// CLI11 takes `[a,b]` for a list and `++` for the end of a command, and drops out of a command at
/// `--`. A message to hash must arrive as it is, so such words of `eval` go behind a shield.
Names shielded(std::span<const std::string> arguments) {
  Names words;
  bool is_past_options = false;
  for (const std::string& word : arguments) {
    if (arguments.front() != "eval") {
      words.push_back(word);
    } else if (word == "--" && !is_past_options) {
      is_past_options = true;
    } else {
      words.push_back(is_past_options || word.starts_with('[') || word == "++" ? shield + word
                                                                               : word);
    }
  }
  return words;
}

void add_eval(CLI::App& app, Action& action) {
  CLI::App& command =
      *app.add_subcommand("eval", "Compute one operation, to check other implementations");
  auto& options = bind<EvalOptions>(command, action);
  command.add_option("--curve", options.curve, "By default " + options.curve)->type_name("NAME");
  add_choice(command, "--model", model_names(models), "For g1_mul, g2_mul, g1_add and g2_add",
             [&options](std::size_t index) { options.model = models.at(index); });
  add_backend(command);
  command.add_flag("--coords", options.coordinates, "Print coefficients, not the encoding");
  command.add_option("OP", options.words, "An operation and its arguments, or -")
      ->transform(
          [](const std::string& word) { return word.substr(word.starts_with(shield) ? 1 : 0); })
      ->type_name("ARG");

  Names synopses;
  for (const Evaluator& evaluator : evaluators(built_curves().front().name)) {
    synopses.push_back(evaluator.synopsis());
  }
  command.footer(
      section("Curves", curve_choices()) + section("Operations", synopses) +
      fmt::format("S is a scalar, in decimal or 0x hex. P, Q and G are in G1, G2 and GT: gen,\n"
                  "identity, an encoding in hex, or 0x coefficients joined by commas.\n"
                  "DST and MESSAGE are text.\n"
                  "With -, each line of standard input (up to {} MiB) is an operation.\n\n",
                  max_line_mebibytes) +
      "Example:\n  pairex eval --coords g1_mul 5 gen");
}

/// Names a stray option, but no stray value: that may be a secret.
std::string describe_stray(const CLI::App& app) {
  const std::string word = app.remaining(true).front();
  const std::string name = word.substr(0, word.find_first_not_of("-abcdefghijklmnopqrstuvwxyz"));
  if (name.starts_with("--") && name.size() > 2) {
    const bool is_early = app.remaining_size() > 0 && !app.get_subcommands().empty();
    return "unknown option " + name + (is_early ? " before the command" : "");
  }
  return app.get_subcommands().empty() ? "unknown command" : "unexpected argument";
}

Action say(std::string text) {
  return [text = std::move(text)](const Console& console) { console.out << text; };
}

}  // namespace

Action parse_arguments(std::span<const std::string> arguments) {
  Action action;
  CLI::App app("Constant-time exponentiation and pairings on pairing-friendly curves", "pairex");
  app.set_version_flag("--version", "pairex " PAIREX_VERSION, "Print the version and exit");
  app.require_subcommand(0, 1);
  add_curves(app, action);
  add_bench(app, action);
  add_count(app, action);
  add_eval(app, action);
  app.footer(
      "Examples:\n"
      "  pairex curves\n"
      "  pairex bench --curve bls12-381\n"
      "  pairex eval pairing gen gen\n\n"
      "Exit status: 0 done, 1 input refused or output not written, 2 wrong usage.");

  std::string problem = "give a command";
  try {
    const Names words = shielded(arguments);
    app.parse(Names(words.rbegin(), words.rend()));
    if (action) return action;
  } catch (const CLI::CallForHelp&) {
    return say(app.help());
  } catch (const CLI::CallForVersion& version) {
    return say(fmt::format("{}\n", version.what()));
  } catch (const CLI::ExtrasError&) {
    problem = describe_stray(app);
  } catch (const CLI::ParseError& error) {
    problem = error.what();
  }
  const auto commands = app.get_subcommands();
  throw UsageError(fmt::format("{}; see 'pairex {}--help'", problem,
                               commands.empty() ? "" : commands.front()->get_name() + " "));
}

}  // namespace pairex::cli
