// Builds a planner step from a list of factors, and finds or recalls its cheapest formula.
#include "protocols/common/evaluation.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <thread>
#include <utility>

#include "planner/search/search.hpp"

namespace pairex::detail::inline protocols {
namespace {

using Item = PrecomputeCache::Item;

double uses_of(const std::shared_ptr<PrecomputeCache>& cache, Item item) {
  return cache ? cache->uses(item) : 1;
}

Operand operand_of(const Bases& bases) {
  Operand operand{bases.name,          bases.group, bases.secrecy == Secrecy::open,
                  bases.values.size(), endless,     endless};
  for (const auto& cache : bases.caches) {
    operand.table_uses = std::min(operand.table_uses, uses_of(cache, Item::table));
    operand.prepared_uses = std::min(operand.prepared_uses, uses_of(cache, Item::lines));
  }
  return operand;
}

void for_each_cache(std::vector<Factor>& factors,
                    const std::function<void(std::shared_ptr<PrecomputeCache>&)>& visit) {
  const auto visit_own = [&](std::shared_ptr<PrecomputeCache>& cache) {
    if (cache && !cache->is_generator()) visit(cache);
  };
  for (Factor& factor : factors) {
    visit_own(factor.cache);
    std::ranges::for_each(factor.base.caches, visit_own);
    if (factor.partner) std::ranges::for_each(factor.partner->caches, visit_own);
  }
}

/// Planning a step takes about as long as computing a small one, so the most recent formulas are
/// kept.
class PlanCache {
 public:
  const Formula& formula_for(AnyCurve curve, const Step& step) {
    const Backend backend = current_backend();
    const Profile profile = current_profile();
    for (const Entry& old : entries_) {
      if (old.curve == curve && old.backend == backend && old.step == step &&
          &Access::state(old.profile) == &Access::state(profile)) {
        return old.formula;
      }
    }
    if (entries_.size() == most) entries_.erase(entries_.begin());
    entries_.push_back({curve, backend, profile, step,
                        cheapest(step, prices_for(profile, curve, backend)).first.formula});
    return entries_.back().formula;
  }

 private:
  struct Entry {
    AnyCurve curve;
    Backend backend;
    Profile profile;
    Step step;
    Formula formula;
  };
  static constexpr std::size_t most = 64;

  std::vector<Entry> entries_;
};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit std::array<std::atomic<PlanCache*>, 256> idle_caches{};

/// For a host that unloads the library. Any later call makes a new cache.
[[gnu::destructor]] void free_idle_caches() {
  for (auto& slot : idle_caches) const std::unique_ptr<PlanCache> cache(slot.exchange(nullptr));
}

/// A thread borrows a cache from a slot, which needs no lock. A `thread_local` cache would need a
/// destructor, and MinGW runs those after it has freed their objects (GCC bug 80816).
Formula formula_for(AnyCurve curve, const Step& step) {
  auto& slot =
      idle_caches[std::hash<std::thread::id>()(std::this_thread::get_id()) % idle_caches.size()];
  std::unique_ptr<PlanCache> cache(slot.exchange(nullptr));
  if (!cache) cache = std::make_unique<PlanCache>();
  Formula formula = cache->formula_for(curve, step);
  cache.reset(slot.exchange(cache.release()));
  return formula;
}

std::vector<Evaluation>*& evaluation_log() {
  thread_local std::vector<Evaluation>* list = nullptr;  // NOLINT(*-non-const-global-variables)
  return list;
}

}  // namespace

Bases::Bases(std::string_view name, const AnyElement& element, Secrecy secrecy,
             std::shared_ptr<PrecomputeCache> cache)
    : Bases(name, element.group(), secrecy) {
  add(element, std::move(cache));
}

Bases Bases::generator(std::string_view name, AnyCurve curve, Group group) {
  return {name, group_of(curve, group).generator(), Secrecy::open,
          PrecomputeCache::of_generator(curve, group)};
}

void Bases::add(const AnyElement& element, std::shared_ptr<PrecomputeCache> cache) {
  values.push_back(element);
  caches.push_back(std::move(cache));
}

Exponents::Exponents(std::string_view name, std::span<const AnyScalar> scalars, Secrecy secrecy)
    : name(name), secrecy(secrecy), values(scalars.begin(), scalars.end()) {}

Evaluation::Evaluation(std::string_view name, AnyCurve curve, std::vector<Factor> factors)
    : name_(name), curve_(curve), factors_(std::move(factors)) {
  std::erase_if(factors_, [](const Factor& factor) { return factor.base.values.empty(); });
  for (const Factor& factor : factors_) {
    step_.group = factor.partner ? Group::gt : factor.base.group;
    Term term{.base = index_by_name(step_.operands, operand_of(factor.base)),
              .is_inverted = factor.is_inverted,
              .value_uses = uses_of(factor.cache, Item::value),
              .table_uses = uses_of(factor.cache, Item::table)};
    if (factor.partner) term.partner = index_by_name(step_.operands, operand_of(*factor.partner));
    if (const auto& by = factor.exponent) {
      term.exponent = index_by_name(step_.exponents,
                                    {by->name, by->secrecy == Secrecy::open, by->values.size()});
    }
    step_.terms.push_back(term);
  }
}

AnyElement Evaluation::by_cheapest() const { return by(formula_for(curve_, step_)); }

Evaluation Evaluation::expecting(double uses) const {
  std::vector<Factor> factors = factors_;
  std::map<const PrecomputeCache*, std::shared_ptr<PrecomputeCache>> fresh;
  for_each_cache(factors, [&](std::shared_ptr<PrecomputeCache>& cache) {
    cache = fresh.try_emplace(cache.get(), std::make_shared<PrecomputeCache>(uses)).first->second;
  });
  return {name_, curve_, std::move(factors)};
}

AnyElement evaluate(std::string_view name, AnyCurve curve, std::vector<Factor> factors) {
  PrecomputeCaches used;
  for_each_cache(factors,
                 [&](const std::shared_ptr<PrecomputeCache>& cache) { used.push_back(cache); });
  const Evaluation evaluation(name, curve, std::move(factors));
  for (const auto& cache : used) cache->count_use();
  if (evaluation_log() != nullptr) evaluation_log()->push_back(evaluation);
  return evaluation.by_cheapest();
}

std::vector<Evaluation> evaluations_in(const std::function<void()>& work) {
  std::vector<Evaluation> seen;
  std::vector<Evaluation>* outer = std::exchange(evaluation_log(), &seen);
  try {
    work();
  } catch (...) {
    evaluation_log() = outer;
    throw;
  }
  evaluation_log() = outer;
  return seen;
}

}  // namespace pairex::detail::inline protocols
