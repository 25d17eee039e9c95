// Defines the pairing for PAIREX_CURVE.
#include "api/pair.hpp"

#include <array>
#include <memory>
#include <vector>

#include "api/internal.hpp"

namespace pairex {
namespace {

template <Curve C>
Backend pairing_backend(std::size_t pairs = 1) {
  return detail::backend_for(C::name, {.call = detail::Call::pair_product, .size = pairs});
}

}  // namespace

template <Curve C>
PreparedG2<C>::PreparedG2(const G2<C>& q) {
  const detail::Counted counted(C::name, {detail::Call::prepare});
  const Backend backend = pairing_backend<C>();
  const auto& calls = detail::group_routines<C>(backend).pairing;
  const auto lines = std::make_shared<detail::Precomputed>(backend, calls.lines_size);
  calls.fill_lines(lines->memory, detail::Access::storage(q));
  table_ = lines;
}

template <Curve C>
MillerValue<C>::MillerValue() : storage_{detail::Access::storage(Gt<C>())} {}

template <Curve C>
MillerValue<C>& MillerValue<C>::operator*=(const MillerValue& other) {
  const detail::Counted counted(C::name, {detail::Call::combine});
  detail::target_product<C>()(storage_.value, storage_.value, other.storage_.value);
  return *this;
}

template <Curve C>
Gt<C> MillerValue<C>::final_exponentiation() const {
  const detail::Counted counted(C::name, {detail::Call::final_exponentiation});
  Gt<C> result;
  detail::group_routines<C>(pairing_backend<C>())
      .pairing.final_exponentiation(detail::Access::storage(result), storage_.value);
  return result;
}

namespace detail::inline api {
namespace {

/// Neighbouring pairs that one back end can take.
struct PairRun {
  Backend backend{};
  std::size_t first = 0, count = 0;
  /// Whether each pair has a lane to itself. Otherwise each step of each pair fills the lanes.
  bool is_side_by_side = false;
};

/// How many of so many unprepared pairs are faster side by side. That takes enough of them to repay
/// a squaring in every lane, and the last set must fill more than half of the lanes.
constexpr std::size_t pairs_side_by_side(std::size_t count, std::size_t lanes) {
  if (lanes == 1 || count < lanes) return 0;
  return 2 * (count % lanes) > lanes ? count : count - count % lanes;
}

/// The longest run that starts at `first` and stops before `end`.
template <Curve C>
PairRun run_from(const Pairs<C>& pairs, std::size_t first, std::size_t end) {
  std::size_t next = first;
  while (next < end && pairs.at(next).lines == nullptr) ++next;
  const Backend backend = pairing_backend<C>(next - first);
  if (const std::size_t count = pairs_side_by_side(next - first, entry_of(backend).lanes))
    return {backend, first, count, true};

  const Precomputed* leader = nullptr;
  for (; next < end; ++next) {
    const Precomputed* lines = pairs.at(next).lines;
    if (leader == nullptr) leader = lines;
    if (lines != nullptr && lines->backend != leader->backend) break;
  }
  return {leader != nullptr ? leader->backend : pairing_backend<C>(next - first), first,
          next - first};
}

template <Curve C>
void pair_run(Storage<C, Group::gt>& out, const Pairs<C>& pairs, const PairRun& run, Until until) {
  const auto at = [&](std::size_t i) -> PairOperands<C> {
    const Pair<C> pair = pairs.at(run.first + i);
    if (pair.lines != nullptr) return {&Access::storage(*pair.p), nullptr, &pair.lines->memory};
    return {&Access::storage(*pair.p), &Access::storage(*pair.q), nullptr};
  };
  const GroupRoutines<C>& calls = group_routines<C>(run.backend);
  if (!run.is_side_by_side) return calls.pairing.product(out, run.count, at, until);

  std::array<MillerValue<C>, most_lanes> room;
  const auto values = storages<MillerValue<C>>(std::span(room).first(calls.batches->width));
  calls.batches->miller_values(values, run.count, at);
  calls.pairing.multiply(out, values[0], values[1]);
  for (std::size_t i = 2; i < values.size(); ++i) calls.pairing.multiply(out, out, values[i]);
  if (until == Until::pairing) calls.pairing.final_exponentiation(out, out);
}

/// Throws `Error` if the counts differ.
template <Curve C>
Work work_of(Call call, const Pairs<C>& pairs) {
  require_same_length(pairs.p_count, "points of G1", pairs.q_count, "of G2");
  Work work{.call = call, .size = pairs.p_count};
  for (std::size_t i = 0; i < work.size; ++i) work.prepared += pairs.at(i).lines ? 1U : 0U;
  return work;
}

}  // namespace

template <Curve C>
MillerValue<C> Pairs<C>::miller_value() const {
  const Counted counted(C::name, work_of(Call::miller_loop, *this));
  const Shares shares(threads, p_count, 1);
  MillerValue<C> total;
  std::vector<MillerValue<C>> others(shares.size() - 1);
  shares.run([&](std::size_t share, std::size_t first, std::size_t count) {
    for (const std::size_t end = first + count; first < end;) {
      const PairRun run = run_from(*this, first, end);
      MillerValue<C> value;
      pair_run(Access::storage(value), *this, run, Until::miller_value);
      (share == 0 ? total : others[share - 1]) *= value;
      first += run.count;
    }
  });
  for (const MillerValue<C>& other : others) total *= other;
  return total;
}

template <Curve C>
Gt<C> Pairs<C>::product() const {
  const Counted counted(C::name, work_of(Call::pair_product, *this));
  if (threads.count == 1) {
    if (const PairRun run = run_from(*this, 0, p_count); run.count == p_count) {
      Gt<C> result;
      pair_run(Access::storage(result), *this, run, Until::pairing);
      return result;
    }
  }
  return miller_value().final_exponentiation();
}

}  // namespace detail::inline api
template class MillerValue<PAIREX_CURVE>;
template class PreparedG2<PAIREX_CURVE>;
template struct detail::Pairs<PAIREX_CURVE>;

}  // namespace pairex
