#include "cli/measure/bench_planner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "bench/replay.hpp"
#include "bench/survey.hpp"
#include "bench/trials.hpp"
#include "cli/io/destination.hpp"
#include "cli/io/input_file.hpp"
#include "cli/measure/bench_tables.hpp"
#include "planner/notation/notation.hpp"

namespace pairex::cli {
namespace {

using bench::Alternative;
using bench::Trial;

bench::Schedule short_turns(const BenchOptions& options) {
  return {.rounds = options.rounds.value_or(12),
          .turn = bench::Survey::turn,
          .budget = bench::Nanoseconds::max()};
}

/// Shows the progress on one of the curves as a part of the whole.
bench::Progress share_of(ProgressLine& line, std::size_t number, std::size_t count) {
  return [=, &line](double done) {
    line.show((static_cast<double>(number) + done) / static_cast<double>(count));
  };
}

double error_of(const Alternative& alternative) {
  return alternative.predicted / alternative.measured - 1;
}

Cell uses_of(const Trial& trial) {
  return trial.uses == detail::endless ? Cell("endless") : whole(trial.uses);
}

void add_summary(Table& table, const std::string& curve, const Trial& trial) {
  const Alternative& chosen = trial.alternatives[0];
  const auto worst = std::ranges::max(trial.alternatives, {}, [](const Alternative& alternative) {
    return std::abs(error_of(alternative));
  });
  table.rows.push_back(
      {curve, trial.algorithm, trial.step, uses_of(trial), std::uint64_t{trial.alternatives.size()},
       microseconds(chosen.predicted.count()), microseconds(chosen.measured.count()),
       fmt::format("{:.1f}%", 100 * (trial.regret() - 1)),
       fmt::format("{:+.1f}%", 100 * error_of(worst)), chosen.formula});
}

void add_records(Table& table, const std::string& curve, const Trial& trial) {
  for (const Alternative& alternative : trial.alternatives) {
    table.rows.push_back(
        {curve, trial.algorithm, trial.step, uses_of(trial),
         trial.step + " = " + alternative.formula, &alternative == trial.alternatives.data(),
         whole(alternative.predicted.count()), whole(alternative.measured.count())});
  }
}

/// The name of a file without its folder and ending. Its signs are replaced, so that neither a
/// terminal nor a spreadsheet acts on them.
std::string protocol_name(const std::string& path) {
  std::string name = os::text_of(os::path_of(path).stem());
  std::ranges::replace_if(
      name, [](unsigned char c) { return c > 'z' || std::isalnum(c) == 0; }, '_');
  return name;
}

void print_predictions(Table table, std::string_view note, Format format, const Console& console) {
  add_machine(table);
  Page page(console.out, format);
  page.add(bench_title(name(current_backend())) + "\n");
  page.add(table);
  page.add(note);
}

}  // namespace

void save_profile(const std::string& path, const BenchOptions& options, const Console& console) {
  detail::PriceBook book;
  const auto status = os::status_of(path);
  if (path != "-" && status && status->is_regular() && status->size > 0)
    book = detail::Access::state(load(path, console, Profile::from_text));
  Destination destination(path, Content::data, false, console);
  {
    ProgressLine line(console, "Timing");
    for (std::size_t i = 0; i < options.curves.size(); ++i) {
      const bench::Survey survey(AnyCurve::named(options.curves[i]));
      book.put(survey.prices(time_in_turn(survey.workloads(), short_turns(options),
                                          share_of(line, i, options.curves.size()))));
    }
  }
  destination.write(Profile(book).to_text()).commit();
}

void time_protocols(const BenchOptions& options, const Console& console) {
  const bool is_summary = !is_for_programs(options.format);
  Table table{.columns = {{"curve"},
                          {"algorithm"},
                          {"step"},
                          {"uses"},
                          {"formula"},
                          {"chosen"},
                          {"predicted_ns"},
                          {"measured_ns"}}};
  if (is_summary) {
    table.columns = {{"", "curve", Align::left},
                     {"", "algorithm", Align::left},
                     {"", "step", Align::left},
                     {"", "uses"},
                     {"", "ways"},
                     {"", "predicted us"},
                     {"", "measured us"},
                     {"", "over best"},
                     {"", "worst error"},
                     {"", "chosen", Align::left}};
  }
  {
    ProgressLine line(console, "Timing");
    for (std::size_t i = 0; i < options.curves.size(); ++i) {
      const AnyCurve curve = AnyCurve::named(options.curves[i]);
      for (const Trial& trial :
           run_trials(curve, bench::protocol_steps(curve), std::array{1.0, 16.0, detail::endless},
                      short_turns(options), share_of(line, i, options.curves.size()))) {
        (is_summary ? add_summary : add_records)(table, options.curves[i], trial);
      }
    }
  }
  print_predictions(
      std::move(table),
      "uses: that share each precomputation; over best: the chosen way against the fastest\n"
      "worst error: of the predictions for all the ways\n",
      options.format, console);
}

void time_plans(const BenchOptions& options, const Console& console) {
  require_one_standard_input(options.plans);
  std::vector<detail::Protocol> protocols;
  protocols.reserve(options.plans.size());
  for (const std::string& path : options.plans)
    protocols.push_back(
        load(path, console, [](std::string_view text) { return detail::read_protocol(text); }));
  const bool is_exact = is_for_programs(options.format);
  const auto time = [&](bench::Nanoseconds each) {
    return is_exact ? whole(each.count()) : microseconds(each.count());
  };
  Table table{.columns = {{"curve", "curve", Align::left},
                          {"protocol", "protocol", Align::left},
                          {"algorithm", "algorithm", Align::left},
                          {"predicted_ns", "predicted us"},
                          {"measured_ns", "measured us"},
                          {"", "error"}}};
  for (std::size_t i = 0; i < options.curves.size(); ++i) {
    const AnyCurve curve = AnyCurve::named(options.curves[i]);
    for (const detail::Protocol& protocol : protocols) {
      if (const auto why = detail::why_unfit(protocol, curve)) report(console, *why);
    }
    ProgressLine line(console, "Timing");
    for (const auto& [protocol, algorithm, predicted, measured] : bench::compare_plans(
             curve, protocols, short_turns(options), share_of(line, i, options.curves.size()))) {
      table.rows.push_back({std::string(curve.name()), protocol_name(options.plans[protocol]),
                            protocols[protocol].algorithms[algorithm].name, time(predicted),
                            time(measured),
                            fmt::format("{:+.1f}%", 100 * (predicted / measured - 1))});
    }
  }
  if (is_exact) {
    table.columns.pop_back();
    for (auto& row : table.rows) row.pop_back();
  }
  print_predictions(std::move(table), "error: of the prediction, relative to the measured time\n",
                    options.format, console);
}

}  // namespace pairex::cli
