// Any argument could be a misplaced secret, so no error message repeats one.
#include "cli/eval/eval.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "backends/backend.hpp"
#include "cli/curves/models.hpp"
#include "cli/curves/other_names.hpp"
#include "cli/eval/evaluators.hpp"
#include "cli/io/line_reader.hpp"
#include "cli/usage_error.hpp"

namespace pairex::cli {
namespace {

class Calculator {
 public:
  explicit Calculator(const EvalOptions& options)
      : settings_{options.curve, options.coordinates ? Notation::coefficients : Notation::encoding,
                  options.model, options.method} {}

  std::string operator()(std::span<const std::string_view> words) const {
    const Evaluator& evaluator = named(words.front());
    const Operands operands = words.subspan(1);
    if (!evaluator.takes(operands.size())) {
      throw UsageError(fmt::format("wrong number of arguments ({}) for {}", operands.size(),
                                   evaluator.synopsis()));
    }
    if (const auto group = points_in(evaluator.name); group && settings_.model) {
      if (const auto reason = why_absent(settings_.curve.name(), *group, *settings_.model))
        throw UsageError(*reason);
    }
    const detail::GroupCalls& group = detail::group_of(settings_.curve, evaluator.group);
    try {
      return element_text(evaluator.evaluate(group, operands, settings_), settings_.notation);
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      throw Error(with_bn254_note(error.what()));
    }
  }

 private:
  [[nodiscard]] static const Evaluator& named(std::string_view name) {
    const auto found = std::ranges::find(evaluators(), name, &Evaluator::name);
    if (found != evaluators().end()) return *found;
    std::string choices;
    for (const Evaluator& evaluator : evaluators()) {
      choices.append(choices.empty() ? "" : ", ").append(evaluator.name);
    }
    throw UsageError("unknown operation: choose " + choices);
  }

  Settings settings_;
};

void evaluate_lines(const Calculator& calculate, const Console& console) {
  std::vector<std::size_t> refused;
  for (LineReader lines(console.in); lines.next();) {
    try {
      console.out << calculate(lines.words()) << '\n';
    } catch (const Error& error) {
      console.out << "error: " << error.what() << '\n';
      refused.push_back(lines.number());
    }
    // The sender may wait for this answer before it writes the next line.
    flush_output(console);
  }
  if (refused.size() == 1) throw Error(fmt::format("line {} was refused", refused.front()));
  if (refused.size() > 1) {
    throw Error(
        fmt::format("line {} and {} more were refused", refused.front(), refused.size() - 1));
  }
}

}  // namespace

void execute(const EvalOptions& options, const Console& console) {
  const Calculator calculate(options);
  // A bad PAIREX_BACKEND is reported here, or else it would be blamed on an argument.
  static_cast<void>(current_backend());

  const std::vector<std::string_view> words(options.words.begin(), options.words.end());
  if (words.empty()) throw UsageError("give OP ARG..., or - to read them from standard input");
  if (words.size() == 1 && words.front() == "-") {
    evaluate_lines(calculate, console);
  } else {
    console.out << calculate(words) << '\n';
  }
}

}  // namespace pairex::cli
