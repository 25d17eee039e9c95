#include "cli/plan/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>

#include "backends/cores.hpp"
#include "backends/table.hpp"
#include "cli/curves/built_curves.hpp"
#include "cli/io/destination.hpp"
#include "cli/io/input_file.hpp"
#include "cli/plan/plan_records.hpp"
#include "cli/plan/plan_report.hpp"
#include "cli/plan/plan_steps.hpp"
#include "cli/plan/size_settings.hpp"
#include "cli/plan/sweep_chart.hpp"
#include "cli/usage_error.hpp"
#include "planner/notation/notation.hpp"

namespace pairex::cli {
namespace {

using detail::Protocol;

detail::Aim read_aim(const std::string& aim, const Protocol& protocol) {
  try {
    return detail::Aim::named(aim, protocol);
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
}

/// The current back end. If the profile has no prices for that one, it is the fastest that has them
/// and can run here.
Backend default_backend(const PlanOptions& options, const Profile& profile) {
  if (!options.profile) return current_backend();
  const auto rank = [&](Backend backend) {
    const bool is_priced = std::ranges::count(detail::Access::state(profile).pages, backend,
                                              &detail::Prices::backend) > 0;
    return std::tuple(is_priced && is_available(backend), backend == current_backend(),
                      detail::entry_of(backend).preference);
  };
  return std::ranges::max(backends, {}, rank);
}

/// Returns the curves to rank. Times from different machines are not comparable, so curves that the
/// user's profile lacks are left out and not priced from the built-in one.
std::vector<AnyCurve> candidates(const PlanOptions& options, const Profile& profile,
                                 Backend backend) {
  std::vector<AnyCurve> curves;
  bool any_is_priced = false;
  for (const BuiltCurve& curve : built_curves()) {
    const bool is_named = std::ranges::count(options.curves, curve.name) > 0;
    if (!is_named && !options.curves.empty()) continue;
    if (options.profile && detail::Access::state(profile).find(curve.name, backend) == nullptr) {
      if (!is_named) continue;
      throw Error(fmt::format("the profile has no prices for {} on {}", curve.name, name(backend)));
    }
    any_is_priced = true;
    if (curve.security_bits >= options.min_security) curves.push_back(AnyCurve::named(curve.name));
  }
  if (!any_is_priced)
    throw Error(
        fmt::format("the profile has no curve of this build on {}: see --backend", name(backend)));
  if (curves.empty())
    throw Error(fmt::format("none of the curves has {} bits of security", options.min_security));
  return curves;
}

/// Plans protocols on each curve that the options allow, and prints the results.
class PlanCommand {
 public:
  PlanCommand(const PlanOptions& options, const Console& console, const Protocol& protocol)
      : options_(&options),
        console_(console),
        page_(console.out, options.format),
        aim_(read_aim(options.aim, protocol)),
        profile_(options.profile ? load(*options.profile, console, Profile::from_text)
                                 : Profile::built_in()),
        backend_(options.backend ? *options.backend : default_backend(options, profile_)),
        curves_(candidates(options, profile_, backend_)) {}

  void rank(const Protocol& protocol) {
    const bool has_records = is_for_programs(options_->format);
    std::vector<RankedPlan> ranking = plans_for(protocol, has_records);
    require_some(ranking);
    std::ranges::sort(ranking, {}, [](const RankedPlan& each) {
      return std::pair(each.plan.score, each.curve.name());
    });
    if (has_records) {
      print_records(console_.out, protocol, ranking, options_->format);
    } else {
      explain(protocol, shown_curve(ranking));
      page_.add(ranking_table(protocol, ranking, aim_));
    }
    const bool has_hint = options_->format == Format::table && !options_->steps;
    print_notes(ranking,
                std::string(security_note) +
                    (has_hint ? "--steps shows each step, with its library calls.\n" : ""));
  }

  /// `read` gives the protocol for a value of the size.
  void sweep(const SizeSettings& settings, const std::function<Protocol(std::uint64_t)>& read) {
    Sweep sweep{.size = settings.swept, .curves = curves_};
    // The largest value is the likeliest to pass a limit, so it is read first.
    const Protocol largest = read(settings.values.back());
    for (const detail::Algorithm& each : largest.algorithms) sweep.algorithms.push_back(each.name);
    std::vector<RankedPlan> for_notes;
    {
      ProgressLine progress(console_, "Planning");
      for (const std::uint64_t value : settings.values) {
        progress.show(static_cast<double>(sweep.points.size()) /
                      static_cast<double>(settings.values.size()));
        const Protocol protocol = read(value);
        Sweep::Point& point =
            sweep.points.emplace_back(Sweep::Point{value, {}, plans_for(protocol, false)});
        for (const detail::Algorithm& each : protocol.algorithms) point.runs.push_back(each.runs);
        for (RankedPlan& each : point.plans) {
          if (sweep.points.size() > 1) each.plan.placement = {};
          if (sweep.points.size() == 1 || each.plan.is_cut_short || each.splits_hashes)
            for_notes.push_back(each);
        }
      }
    }
    require_some(for_notes);
    const std::string title = fmt::format("{} back end, {}", name(backend_), source());
    if (is_for_programs(options_->format)) {
      print_sweep_records(console_.out, sweep, options_->format);
    } else {
      page_.add(title + "\n");
      print_sweep(page_, sweep, aim_);
    }
    print_notes(for_notes, "");
    if (options_->svg_file)
      Destination(options_->svg_file, Content::data, false, console_)
          .write(sweep_chart(sweep, title))
          .commit();
  }

 private:
  [[nodiscard]] detail::Costing costing(const Protocol& protocol, AnyCurve curve) const {
    return {&protocol, curve, &detail::prices_for(profile_, curve, backend_)};
  }

  /// Leaves out the curves that have no domain for the protocol's transforms.
  std::vector<RankedPlan> plans_for(const Protocol& protocol, bool with_texts) {
    std::vector<RankedPlan> plans;
    for (const AnyCurve curve : curves_) {
      if (const auto why = detail::why_unfit(protocol, curve)) {
        unfit_.try_emplace(std::string(curve.name()), *why);
        continue;
      }
      const detail::Costing own = costing(protocol, curve);
      plans.push_back({curve, backend_, own.prices, best_plan(own, aim_)});
      plans.back().splits_hashes = splits_hashes(protocol, plans.back().plan);
      if (with_texts) add_texts(plans.back(), report_on(own, plans.back().plan));
    }
    return plans;
  }

  void require_some(const std::vector<RankedPlan>& plans) const {
    if (plans.empty()) throw Error(unfit_.begin()->second);
  }

  /// The fastest curves are the weakest, so the default curve is shown unless the user has set
  /// --min-security.
  [[nodiscard]] AnyCurve shown_curve(const std::vector<RankedPlan>& ranking) const {
    const bool has_default = options_->min_security == 0 && has_default_curve() &&
                             std::ranges::count(ranking, AnyCurve(), &RankedPlan::curve) > 0;
    return has_default ? AnyCurve() : ranking[0].curve;
  }

  [[nodiscard]] std::string source() const {
    return fmt::format("{}; aim: {}",
                       options_->profile ? "your profile"
                                         : fmt::format("built-in profile for {}",
                                                       detail::entry_of(detail::this_core()).name),
                       options_->aim);
  }

  void explain(const Protocol& protocol, AnyCurve curve) {
    std::vector<std::string> sizes;
    sizes.reserve(protocol.size_names.size());
    for (std::size_t i = 0; i < protocol.size_names.size(); ++i)
      sizes.push_back(fmt::format("{} = {:.0f}", protocol.size_names[i], protocol.size_values[i]));
    page_.add(fmt::format("{} ({} bits), {} back end{}, {}\n{}", curve.name(),
                          curve.security_bits(), name(backend_),
                          with_borrowed_prices(profile_, curve, backend_), source(),
                          sizes.empty() ? "" : "Sizes: " + listed(sizes) + "\n"));
    const detail::Costing own = costing(protocol, curve);
    const detail::Plans plans = best_plans(own, aim_);
    {
      const PlanReport report = report_on(own, plans.best);
      print_summary(page_, report);
      if (options_->steps) print_steps(page_, report);
    }
    if (options_->steps) page_.add(runner_up_text(own, plans, aim_));
  }

  /// For CSV and JSON the notes are messages, and the legend is left out.
  void print_notes(const std::vector<RankedPlan>& plans, std::string legend) {
    std::vector<std::string> notes = notes_on(plans);
    if (!unfit_.empty()) {
      std::vector<std::string> names;
      names.reserve(unfit_.size());
      for (const auto& [curve, why] : unfit_) names.push_back(curve);
      notes.insert(notes.begin(), "Left out where a transform is larger than its largest domain: " +
                                      listed(names) + ".");
    }
    for (const std::string& note : notes) {
      if (is_for_programs(options_->format)) report(console_, note);
      legend += note + "\n";
    }
    page_.add(legend);
  }

  const PlanOptions* options_;
  Console console_;
  Page page_;
  detail::Aim aim_;
  Profile profile_;
  Backend backend_;
  std::vector<AnyCurve> curves_;
  /// Why each curve was left out of some plan.
  std::map<std::string, std::string> unfit_;
};

}  // namespace

void execute(const PlanOptions& options, const Console& console) {
  require_one_standard_input({options.file, options.profile.value_or("")});
  SizeSettings settings(options.sizes);
  const bool is_sweep = !settings.values.empty();
  if (options.svg_file && !is_sweep)
    throw UsageError("--svg draws a sweep: give a range, as in --set n=1..100");
  if (options.steps && is_sweep)
    throw UsageError("--steps takes one value of each size, not a range");
  if (options.svg_file && options.file != "-") require_other_file(options.file, *options.svg_file);

  std::string description;
  const auto read = [&] {
    try {
      return detail::read_protocol(description, settings.sizes);
    } catch (const Error& error) {
      if (!is_sweep) throw;
      throw Error(fmt::format("with {} = {}: {}", settings.swept, settings.sizes[settings.swept],
                              error.what()));
    }
  };
  const Protocol protocol = load(options.file, console, [&](std::string_view text) {
    description = text;
    return read();
  });
  PlanCommand command(options, console, protocol);
  if (!is_sweep) {
    command.rank(protocol);
    return;
  }
  command.sweep(settings, [&](std::uint64_t value) {
    settings.sizes[settings.swept] = value;
    return read();
  });
}

}  // namespace pairex::cli
