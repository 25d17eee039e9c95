#include "bench/measure.hpp"

#include <algorithm>

#include "backends/by_call.hpp"
#include "backends/table.hpp"
#include "bench/machine.hpp"
#include "bench/operations.hpp"
#include "bench/variants.hpp"
#include "planner/prices/catalogue.hpp"

namespace pairex::bench {
namespace {

struct Subject {
  std::string_view model;
  Workload workload;
  std::optional<PairingMethod> method{};
};

/// The back end whose code really runs, since the current one may delegate an operation to another.
Backend effective_backend(std::string_view curve, const Operation& operation, bool is_variant) {
  if (is_variant) {
    const bool uses_adx =
        detail::entry_of(current_backend()).uses_adx && is_available(Backend::adx);
    return uses_adx ? Backend::adx : Backend::portable;
  }
  const Backend backend =
      operation.work ? detail::backend_for(curve, *operation.work) : current_backend();
  const bool pairs =
      operation.work ? is_on_pairs(operation.work->call) : operation.name == "bls_verify";
  const bool is_own =
      has_code(detail::entry_of(backend), curve) && (backend != Backend::fp_simd || pairs);
  return is_own ? backend : Backend::portable;
}

/// The model in which the library computes an operation. It does not cover single powers, for which
/// the user can choose the model.
Model effective_model(AnyCurve curve, const Operation& operation) {
  const auto [call, group, size, prepared] = operation.work.value_or(detail::Work());
  if (call != Call::multi_exp && call != Call::batch_power) return Model::weierstrass;
  const detail::GroupCalls& calls = detail::group_of(curve, group);
  const std::size_t lanes =
      detail::entry_of(detail::backend_for(curve.name(), {call, group, size, prepared})).lanes;
  if (call == Call::batch_power && lanes == 1) return calls.fastest_model();
  return detail::model_of_sums(calls.facts().models, detail::is_short_sum(size, lanes) ? lanes : 1);
}

std::vector<Subject> subjects(AnyCurve curve, const Operation& operation, const Request& request) {
  std::vector<Subject> found;
  found.reserve(request.methods.size());
  for (const PairingMethod method : request.methods)
    found.push_back(
        {name(Model::weierstrass), prepare_variant(curve, operation.name, method), method});
  if (!found.empty()) return found;

  const auto& models = request.models;
  if (!operation.work || operation.work->call != Call::power)
    return {{name(effective_model(curve, operation)), prepare(curve, operation, request.threads)}};
  const detail::GroupCalls& group = detail::group_of(curve, operation.work->group);
  if (models.empty())
    return {{name(group.fastest_model()), prepare(curve, operation, request.threads)}};

  const auto is_wanted = [&](std::string_view model) {
    return std::ranges::count(models, model) > 0;
  };
  for (const Model model : group.facts().models) {
    if (group.facts().group != Group::gt && !is_wanted(name(model))) continue;
    const auto power = [&group, model](const auto& a, const auto& s) {
      return group.multiply(model, s, a);
    };
    found.push_back({name(model), prepare_powers(group, power)});
  }
  if (is_wanted(detail::plain_name)) {
    const auto power = [&group](const auto& a, const auto& s) {
      return group.pow_by(detail::plain_method, a, s);
    };
    found.push_back({detail::plain_name, prepare_powers(group, power)});
  }
  return found;
}

}  // namespace

std::vector<Measurement> measure(const Request& request, const Schedule& schedule,
                                 const Progress& progress) {
  progress(0);
  std::vector<Measurement> measurements;
  std::vector<Workload> workloads;
  // What a curve lacks is left out, unless nothing would remain. Then its error says why.
  const bool has_any = std::ranges::any_of(request.curves, [&](const std::string& curve) {
    return std::ranges::any_of(request.operations, [&](const std::string& name) {
      return has_operation(AnyCurve::named(curve), find_operation(name));
    });
  });
  for (const std::string& curve : request.curves) {
    for (const std::string& name : request.operations) {
      const Operation& operation = find_operation(name);
      if (has_any && !has_operation(AnyCurve::named(curve), operation)) continue;
      for (auto& [model, workload, method] : subjects(AnyCurve::named(curve), operation, request)) {
        workloads.push_back(std::move(workload));
        const bool has_model =
            model == detail::plain_name || (operation.work && operation.work->group != Group::gt);
        measurements.push_back({.curve = curve,
                                .operation = name,
                                .model = std::string(has_model ? model : ""),
                                .backend = effective_backend(curve, operation, method.has_value()),
                                .constant_time = operation.is_constant_time(),
                                .time = {},
                                .ticks = {},
                                .method = method});
      }
    }
  }

  const TickRate tick_rate;
  const std::vector<Timing> times = timings_in_turn(workloads, schedule, progress);
  const std::optional<double> rate = tick_rate.per_nanosecond();
  for (std::size_t i = 0; i < times.size(); ++i) {
    measurements[i].time = times[i].least;
    measurements[i].median = times[i].median;
    measurements[i].spread = times[i].spread;
    if (rate) measurements[i].ticks = *rate * times[i].least.count();
  }
  return measurements;
}

}  // namespace pairex::bench
