#include "bench/measure.hpp"

#include <algorithm>

#include "backends/choice.hpp"
#include "backends/routines.hpp"
#include "bench/machine.hpp"
#include "bench/operations.hpp"
#include "bench/variants.hpp"
#include "bench/ways.hpp"
#include "cost/catalogue.hpp"

namespace pairex::bench {
namespace {

struct Subject {
  std::string_view model;
  Workload workload;
  std::optional<PairingMethod> method{};
};

/// The back end whose code runs, where the current one leaves the work to another.
Backend at_work(std::string_view curve, const Operation& operation, bool is_variant) {
  const Backend backend = current_backend();
  if (is_variant)
    return backend == Backend::adx || backend == Backend::ifma ? Backend::adx : Backend::portable;
  const bool pairs =
      operation.work ? is_on_pairs(operation.work->call) : operation.name == "bls_verify";
  return backend != Backend::fp_simd || (pairs && curve == detail::fp_simd_curve)
             ? backend
             : Backend::portable;
}

/// For all but single powers, which have a choice.
Model model_at_work(std::string_view curve, const Operation& operation) {
  const auto [call, group, size, prepared] = operation.work.value_or(detail::Work());
  if (call != Call::multi_exp && call != Call::batch_power) return Model::weierstrass;
  const Ways ways = ways_of(curve, group);
  const bool is_one_by_one = call == Call::batch_power && current_backend() != Backend::ifma;
  return is_one_by_one ? ways.fastest() : detail::model_of_sums(ways.models);
}

std::vector<Subject> subjects(const std::string& curve, const Operation& operation,
                              const Request& request) {
  std::vector<Subject> found;
  found.reserve(request.methods.size());
  for (const PairingMethod method : request.methods)
    found.push_back(
        {name(Model::weierstrass), prepare_variant(curve, operation.name, method), method});
  if (!found.empty()) return found;

  const auto& models = request.models;
  const std::optional<Group> group = exponentiated_in(operation.name);
  if (!group)
    return {{name(model_at_work(curve, operation)), prepare(curve, operation, request.threads)}};
  const Ways ways = ways_of(curve, *group);
  if (models.empty()) return {{name(ways.fastest()), prepare(curve, operation, request.threads)}};

  const auto is_wanted = [&](std::string_view model) {
    return std::ranges::count(models, model) > 0;
  };
  for (const Model model : ways.models) {
    if (group == Group::gt || is_wanted(name(model)))
      found.push_back({name(model), ways.on_model(model)});
  }
  if (is_wanted(plain_name)) found.push_back({plain_name, ways.by_method(detail::plain_method)});
  return found;
}

}  // namespace

std::vector<Measurement> measure(const Request& request, const Schedule& schedule,
                                 const Progress& progress) {
  progress(0);
  std::vector<Measurement> measurements;
  std::vector<Workload> workloads;
  for (const std::string& curve : request.curves) {
    for (const std::string& name : request.operations) {
      const Operation& operation = find_operation(name);
      for (auto& [model, workload, method] : subjects(curve, operation, request)) {
        workloads.push_back(std::move(workload));
        measurements.push_back({.curve = curve,
                                .operation = name,
                                .model = std::string(model),
                                .backend = at_work(curve, operation, method.has_value()),
                                .constant_time = operation.is_constant_time(),
                                .time = {},
                                .ticks = {},
                                .method = method});
      }
    }
  }

  const TickRate tick_rate;
  const std::vector<Nanoseconds> times = time_in_turn(workloads, schedule, progress);
  const std::optional<double> rate = tick_rate.per_nanosecond();
  for (std::size_t i = 0; i < times.size(); ++i) {
    measurements[i].time = times[i];
    if (rate) measurements[i].ticks = *rate * times[i].count();
  }
  return measurements;
}

}  // namespace pairex::bench
