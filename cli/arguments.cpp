#include "cli/arguments.hpp"

#include <pairex/config.hpp>

#include "bench/operations.hpp"
#include "cli/age_plugin/plugin.hpp"
#include "cli/curves/built_curves.hpp"
#include "cli/curves/curves.hpp"
#include "cli/curves/models.hpp"
#include "cli/eval/eval.hpp"
#include "cli/eval/evaluators.hpp"
#include "cli/grammar.hpp"
#include "cli/io/line_reader.hpp"
#include "cli/manual_page.hpp"
#include "cli/measure/bench.hpp"
#include "cli/measure/count.hpp"
#include "cli/protocols/input_forms.hpp"
#include "cli/usage_error.hpp"
#include "groups/method.hpp"

namespace pairex::cli {
namespace {

void add_curve_list(CLI::App& command, Names& curves) {
  for (const BuiltCurve& curve : built_curves()) curves.push_back(curve.name);
  add_list(command, "--curve", curves, "Names joined by commas; by default all",
           [&curves](Names names) { curves = std::move(names); });
  command.get_option("--curve")->transform(own_curve_name);
}

void add_model_list(CLI::App& command, const std::string& help, Names& chosen) {
  Names names = model_names(models);
  names.emplace_back(detail::plain_name);
  add_list(command, "--model", names, help, [&chosen](Names given) { chosen = std::move(given); });
}

void add_method_lists(CLI::App& command, MethodOptions& options) {
  add_list(command, "--variant", {detail::variant_names.begin(), detail::variant_names.end()},
           "Of the pairing: names, or all",
           [&options](Names names) { options.variants = std::move(names); });
  add_list(command, "--miller",
           {detail::coordinates_names.begin(), detail::coordinates_names.end()},
           "affine, homogeneous, jacobian, or all",
           [&options](Names names) { options.coordinates = std::move(names); });
  for (const char* option : {"--variant", "--miller"})
    command.get_option(option)->excludes("--model");
}

std::string variants_section() {
  return section("Variants", {detail::variant_names.begin(), detail::variant_names.end()});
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
  add_method_lists(command, options.pairings);
  add_optional(command, "--svg", options.svg_file, "Also draw a chart")
      ->type_name("FILE")
      ->excludes("--variant", "--miller");
  add_backend(command);
  add_number(command, "--rounds", options.rounds, 1'000'000,
             "By default 8, or as many as fit in 10 s");
  add_number(command, "--threads", options.threads.count, Threads::most,
             "For sums, batches and products; by default 1");
  add_format(command, options.format);
  CLI::Option* save =
      add_optional(command, "--save", options.profile_file,
                   "Instead, measure a profile for the planner")
          ->type_name("FILE")
          ->excludes("--op", "--model", "--svg", "--threads", "--format", "--variant", "--miller");
  command
      .add_flag("--protocols", options.protocols, "Instead, time every way of the protocols' steps")
      ->excludes("--op", "--model", "--svg", "--threads", "--variant", "--miller")
      ->excludes(save);
  command
      .add_option("--plan", options.plans,
                  "Instead, time the calls that these descriptions' plans name")
      ->type_name("FILE")
      ->excludes("--op", "--model", "--svg", "--threads", "--variant", "--miller", "--protocols")
      ->excludes(save);
  command.footer(section("Curves", curve_choices()) + section("Operations", operations) +
                 variants_section() +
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
  add_method_lists(command, options.pairings);
  add_format(command, options.format);
  command.footer(section("Curves", curve_choices()) + section("Operations", counted_operations()) +
                 variants_section() +
                 "Example:\n  pairex count --curve bls12-377 --op g1_double,g1_add,g1_mul");
}

/// No command-line argument can contain this character.
constexpr char escape_prefix = '\0';

/// CLI11 reads `[a,b]` as a list and `++` as the end of a command, and leaves a command at `--`. A
/// message to hash must arrive unchanged, so such arguments of `eval` get `escape_prefix`. For
/// the commands that take lists of files, a file name in brackets gets "./".
Names escaped(std::span<const std::string> arguments) {
  Names words;
  bool is_past_options = false;
  for (const std::string& word : arguments) {
    const bool is_part = words.size() > 1 && words[1] == "combine" && words.back() != "--id";
    if ((arguments.front() == "sig" || arguments.front() == "inspect" || is_part) &&
        word.starts_with('[') && !is_typed_point(word)) {
      words.push_back("./" + word);
    } else if (arguments.front() != "eval") {
      words.push_back(word);
    } else if (word == "--" && !is_past_options) {
      is_past_options = true;
    } else {
      words.push_back(
          is_past_options || word.starts_with('[') || word == "++" ? escape_prefix + word : word);
    }
  }
  return words;
}

/// Turns `--output=` into the option and an empty value. CLI11 would otherwise take the next
/// argument as the value, and that may be the name of the input.
Names with_empty_values(const Names& arguments) {
  Names words;
  bool is_past_options = false;
  for (const std::string& word : arguments) {
    const bool is_identity = !words.empty() && words.back() == "--id";
    const bool is_option = !is_past_options && !is_identity && word.starts_with("--");
    is_past_options = is_past_options || (is_option && word == "--");
    if (is_option && word.find('=') == word.size() - 1) {
      words.insert(words.end(), {word.substr(0, word.size() - 1), ""});
    } else {
      words.push_back(word);
    }
  }
  return words;
}

void add_eval(CLI::App& app, Action& action) {
  CLI::App& command =
      *app.add_subcommand("eval", "Compute one operation, to check other implementations");
  auto& options = bind<EvalOptions>(command, action);
  add_curve_option(command, options.curve);
  add_choice(command, "--model", model_names(models), "For g1_mul, g2_mul, g1_add and g2_add",
             [&options](std::size_t index) { options.model = models.at(index); });
  const auto method = [&options]() -> PairingMethod& {
    return options.method ? *options.method : options.method.emplace();
  };
  add_choice(command, "--variant", {detail::variant_names.begin(), detail::variant_names.end()},
             "For pairing",
             [method](std::size_t index) { method().variant = static_cast<Variant>(index); });
  command.get_option("--variant")->type_name("NAME");
  add_choice(
      command, "--miller", {detail::coordinates_names.begin(), detail::coordinates_names.end()},
      "For pairing",
      [method](std::size_t index) { method().coordinates = static_cast<Coordinates>(index); });
  add_backend(command);
  command.add_flag("--coords", options.coordinates, "Print coefficients, not the encoding");
  command.add_option("OP", options.words, "An operation and its arguments, or -")
      ->transform([](const std::string& word) {
        return word.substr(word.starts_with(escape_prefix) ? 1 : 0);
      })
      ->type_name("ARG");

  Names synopses;
  for (const Evaluator& evaluator : evaluators()) {
    synopses.push_back(evaluator.synopsis());
  }
  command.footer(
      section("Curves", curve_choices()) + section("Operations", synopses) + variants_section() +
      fmt::format("S is a scalar, in decimal or 0x hex. P, Q and G are in G1, G2 and GT: gen,\n"
                  "identity, an encoding in hex, or 0x coefficients joined by commas.\n"
                  "DST and MESSAGE are text.\n"
                  "With -, each line of standard input (up to {} MiB) is an operation.\n\n",
                  max_line_mebibytes) +
      "Example:\n  pairex eval --coords g1_mul 5 gen");
}

const CLI::App& innermost(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : innermost(*app.get_subcommands().front());
}

std::string path_of(const CLI::App& command) {
  return (command.get_parent() != nullptr ? path_of(*command.get_parent()) + " " : "") +
         command.get_name();
}

/// The message names an unexpected option, but never an unexpected value, which may be a secret.
std::string describe_stray(const CLI::App& app) {
  const std::string word = app.remaining(true).front();
  const std::string name = word.substr(0, word.find_first_not_of("-abcdefghijklmnopqrstuvwxyz"));
  if (name.starts_with("--") && name.size() > 2) {
    const bool is_early = app.remaining_size() > 0 && !app.get_subcommands().empty();
    return "unknown option " + name + (is_early ? " before the command" : "");
  }
  const bool wants_command = !innermost(app).get_subcommands(nullptr).empty();
  return wants_command ? "unknown command" : "unexpected argument";
}

Action say(std::string text) {
  return [text = std::move(text)](const Console& console) { console.out << text; };
}

}  // namespace

Action parse_arguments(std::span<const std::string> arguments) {
  Action action;
  CLI::App app("Constant-time exponentiation and pairings on pairing-friendly curves", "pairex");
  app.allow_windows_style_options(false);  // there too, /name is a file
  app.set_version_flag("--version", "pairex " PAIREX_VERSION, "Print the version and exit");
  app.add_flag_callback(
      "--manual-page", [&] { action = say(manual_page(app)); }, "Print all help as a page for man");
  app.add_option_function<std::string>(
         "--age-plugin",
         [&action](const std::string& machine) { action = std::bind_front(serve_age, machine); },
         "For age, which runs this as age-plugin-pairex")
      ->type_name("NAME");
  app.require_subcommand(0, 1);
  add_curves(app, action);
  add_bench(app, action);
  add_count(app, action);
  add_eval(app, action);
  add_protocol_commands(app, action);
  app.footer(
      "Examples:\n"
      "  pairex curves\n"
      "  pairex bench --curve bls12-381\n"
      "  pairex eval pairing gen gen\n"
      "  pairex ibe demo\n\n"
      "Exit status: 0 done, 1 refused, not verified or not written, 2 wrong usage.");

  std::string problem = "give a command";
  try {
    const Names words = with_empty_values(escaped(arguments));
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
  throw UsageError(fmt::format("{}; see '{} --help'", problem, path_of(innermost(app))));
}

}  // namespace pairex::cli
