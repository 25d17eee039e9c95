// Defines the loading of many elements for PAIREX_CURVE.
#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "api/batch.hpp"
#include "api/reading.hpp"
#include "core/error.hpp"
#include "curves/constants.hpp"

namespace pairex::detail::inline api {
namespace {

/// The index of the first element that is not a member, if there is one.
template <GroupElement E>
std::optional<std::size_t> first_outsider(Backend backend, std::span<const E> elements) {
  if (E::group == Group::g1 && Constants<typename E::curve>::g1_is_whole_curve) return {};
  const auto& calls = power_routines<typename E::curve, E::group>(backend);
  const std::size_t lanes = entry_of(backend).lanes, rest = elements.size() % lanes;
  const std::size_t together = elements.size() - (rest < smallest_batch(lanes) ? rest : 0);
  const bool pass = together == 0 || calls.are_members(storages(elements.first(together)));
  for (std::size_t i = pass ? together : 0; i < elements.size(); ++i) {
    if (!calls.is_member(Access::storage(elements[i]))) return i;
  }
  if (!pass) throw std::logic_error("a batch refused what single calls accept");
  return {};
}

}  // namespace

template <GroupElement E>
std::vector<E> LoadingCalls<E>::members(std::size_t count, Reader read, Threads threads) {
  using C = typename E::curve;
  const Work work{Call::batch_decode, E::group, count};
  const Counted counted(C::name, work);
  const Backend backend = backend_for(C::name, work);
  std::vector<E> results(count);
  Shares(threads, count, thread_grain)
      .run([&](std::size_t /*share*/, std::size_t first, std::size_t size) {
        const auto out = std::span(results).subspan(first, size);
        std::size_t done = 0;
        std::string reason;
        try {
          while (done < size) done += read(out.subspan(done), first + done);
        } catch (const Error& error) {
          reason = error.what();
        }
        if (const auto outsider = first_outsider<E>(backend, out.first(done)))
          refuse_at(first + *outsider, describe(Fault::not_in_group, E::group, C::name));
        if (done < size) refuse_at(first + done, reason);
      });
  return results;
}

template <GroupElement E>
std::vector<E> LoadingCalls<E>::decode(std::optional<Encoding> encoding, std::size_t count,
                                       ByteViews at, Threads threads) {
  using C = typename E::curve;
  const auto* batches =
      group_routines<C>(backend_for(C::name, {Call::batch_decode, E::group, count})).batches;
  const bool has_roots_in_lanes = E::group != Group::gt && !encoding && batches != nullptr;
  const auto read = [&](std::span<E> out, std::size_t first) -> std::size_t {
    if (has_roots_in_lanes && out.size() >= smallest_batch(batches->width)) {
      const auto some = out.first(std::min(batches->width, out.size()));
      const auto from_first = [&](std::size_t i) { return at(first + i); };
      if (of_group<E>(batches).decode(storages(some), from_first)) return some.size();
    }
    const ByteView bytes = at(first);
    require_length(bytes.size(), encoding ? encoded_size<E>(*encoding) : E::encoded_size,
                   element_name(E::group), C::name);
    refuse_if(read_unchecked(out[0], bytes, encoding), E::group, C::name);
    return 1;
  };
  return members(count, read, threads);
}

template struct LoadingCalls<G1<PAIREX_CURVE>>;
template struct LoadingCalls<G2<PAIREX_CURVE>>;
template struct LoadingCalls<Gt<PAIREX_CURVE>>;

}  // namespace pairex::detail::inline api
