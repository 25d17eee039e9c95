// Defines the batches for PAIREX_CURVE.
#include "api/batch.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "api/fixed_base.hpp"
#include "api/internal.hpp"
#include "api/pair.hpp"
#include "core/secret.hpp"
#include "groups/hash_suite.hpp"

namespace pairex::detail::inline api {
namespace {

/// Computes `count` results. `single(i)` gives result i, and `together(batches, out, first)` gives
/// several at once.
template <GroupElement E>
std::vector<E> in_batches(
    Call call, std::size_t count, Threads threads, FunctionRef<E, std::size_t> single,
    FunctionRef<void, const BatchRoutines<typename E::curve>*, std::span<E>, std::size_t>
        together) {
  const Work work{call, E::group, count};
  const Counted counted(E::curve::name, work);
  const auto* batches =
      group_routines<typename E::curve>(backend_for(E::curve::name, work)).batches;
  const std::size_t width = batches != nullptr ? batches->width : 1;
  std::vector<E> results(count);
  Shares(threads, count, width)
      .run([&](std::size_t /*share*/, std::size_t first, std::size_t size) {
        for (const std::size_t end = first + size; first < end; first += width) {
          const auto out = std::span(results).subspan(first, std::min(width, end - first));
          if (batches != nullptr && out.size() >= smallest_batch(width)) {
            together(batches, out, first);
          } else {
            for (std::size_t i = 0; i < out.size(); ++i) out[i] = single(first + i);
          }
        }
      });
  return results;
}

template <GroupElement E, PlainData Out, PlainData Stored>
std::vector<Out> written(std::span<const E> elements, Threads threads,
                         const Routine<void, Out&, const Stored&, Scaling>& write) {
  const Counted counted(E::curve::name, {Call::batch_encode, E::group, elements.size()});
  std::vector<Out> results(elements.size());
  Shares(threads, elements.size(), thread_grain)
      .run([&](std::size_t /*share*/, std::size_t first, std::size_t count) {
        const auto given = elements.subspan(first, count);
        std::vector<E> copies(given.begin(), given.end());
        if constexpr (E::group != Group::gt)
          power_routines<typename E::curve, E::group>(Call::batch_encode, count)
              .normalise(storages<E>(copies));
        for (const E& a : copies) write(results[first++], Access::storage(a), Scaling::normalised);
      });
  return results;
}

}  // namespace

template <GroupElement E>
std::vector<E> BatchCalls<E>::pow(Elements bases, ScalarsFor<E> scalars, Threads threads) {
  require_same_length(bases.size(), "bases", scalars.size(), "scalars");
  return in_batches<E>(
      Call::batch_power, bases.size(), threads,
      [&](std::size_t i) { return pairex::pow(bases[i], scalars[i]); },
      [&](const auto* batches, std::span<E> out, std::size_t first) {
        of_group<E>(batches).power(storages(out), storages(bases.subspan(first, out.size())),
                                   storages(scalars.subspan(first, out.size())));
      });
}

template <GroupElement E>
std::vector<E> BatchCalls<E>::pow_of_one(const E& base, ScalarsFor<E> scalars, Threads threads) {
  // A table costs 10 to 30 powers, and then saves about half of each.
  constexpr std::size_t repays_table = 64;
  std::optional<FixedBase<E>> table;
  if (!Access::is_generator(base)) {
    if (scalars.size() < repays_table)
      return pow(std::vector(scalars.size(), base), scalars, threads);
    table.emplace(base);
  }
  const Counted counted(E::curve::name, {Call::fixed_powers, E::group, scalars.size()});
  std::vector<E> results(scalars.size());
  Shares(threads, scalars.size(), 1)
      .run([&](std::size_t /*share*/, std::size_t first, std::size_t count) {
        for (std::size_t i = first; i < first + count; ++i)
          results[i] = table ? table->pow(scalars[i]) : pairex::pow(base, scalars[i]);
      });
  return results;
}

template <GroupElement E>
std::vector<E> BatchCalls<E>::hash(std::size_t count, ByteViews at, ByteView tag, Threads threads)
  requires(E::group != Group::gt)
{
  return in_batches<E>(
      Call::batch_hash, count, threads, [&](std::size_t i) { return E::hash(at(i), tag); },
      [&](const auto* batches, std::span<E> out, std::size_t first) {
        using C = typename E::curve;
        constexpr std::size_t size = 2 * uniform_coordinate_size<C, E::group>;
        SecretBytes uniform(out.size() * size);
        for (std::size_t i = 0; i < out.size(); ++i) {
          expand_message_xmd(std::span(uniform).subspan(i * size, size), at(first + i), tag,
                             HashSuite<C>::hash);
        }
        of_group<E>(batches).hash(storages(out), uniform, HashSuite<C>::field_bytes);
      });
}

template <Curve C>
std::vector<Gt<C>> batch_pair(std::span<const G1<C>> p, std::span<const G2<C>> q, Threads threads) {
  require_same_length(p.size(), "points of G1", q.size(), "of G2");
  return in_batches<Gt<C>>(
      Call::batch_pair, p.size(), threads, [&](std::size_t i) { return pair(p[i], q[i]); },
      [&](const BatchRoutines<C>* batches, std::span<Gt<C>> out, std::size_t first) {
        batches->pairing(storages(out), storages(p.subspan(first, out.size())),
                         storages(q.subspan(first, out.size())));
      });
}

template <GroupElement E>
std::vector<typename E::Bytes> BatchCalls<E>::encode(Elements elements, Threads threads) {
  return written(elements, threads, element_routines<typename E::curve, E::group>().encode);
}

template <GroupElement E>
std::vector<typename E::Coefficients> BatchCalls<E>::coefficients(Elements elements,
                                                                  Threads threads) {
  return written(elements, threads, element_routines<typename E::curve, E::group>().coefficients);
}

template struct BatchCalls<G1<PAIREX_CURVE>>;
template struct BatchCalls<G2<PAIREX_CURVE>>;
template struct BatchCalls<Gt<PAIREX_CURVE>>;
template std::vector<Gt<PAIREX_CURVE>> batch_pair(std::span<const G1<PAIREX_CURVE>>,
                                                  std::span<const G2<PAIREX_CURVE>>, Threads);

}  // namespace pairex::detail::inline api
