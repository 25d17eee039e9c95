// The border between the public calls and a back end: tables of functions on plain data.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <type_traits>

#include "core/backend.hpp"
#include "core/tabulate.hpp"
#include "core/wipe.hpp"
#include "groups/fault.hpp"
#include "groups/in_model.hpp"
#include "groups/method.hpp"

namespace pairex::detail {

/// A function, and a bound on the stack that it uses, which is wiped after each call. Results that
/// are secret go through a reference, so that no copy stays in the caller's frame.
template <class Result, class... Arguments>
  requires(std::is_void_v<Result> || std::is_scalar_v<Result>)
struct Routine {
  Result (*function)(Arguments...);
  std::size_t stack;

  Result operator()(Arguments... arguments) const {
    if constexpr (std::is_void_v<Result>) {
      run(arguments...);
      wipe_stack(stack);
    } else {
      const Result result = run(arguments...);
      wipe_stack(stack);
      return result;
    }
  }

 private:
  /// The wipe leaves gaps in its own frame, so the function starts below that.
  PAIREX_KERNEL Result run(Arguments... arguments) const {
    const Words<8> margin{};
    asm volatile("" : : "r"(&margin) : "memory");
    return function(arguments...);
  }
};

template <Curve C>
struct ScalarBasics {
  using S = ScalarStorage<C>;
  Routine<void, S&, const S&, const S&> add, subtract, multiply;
  Routine<void, S&, const S&> invert;
  Routine<bool, const S&, const S&> equal;
  Routine<void, S&, std::span<const std::uint8_t>> from_bytes;  // of any length
  Routine<bool, std::span<const std::uint8_t>> is_reduced;
  Routine<void, typename Scalar<C>::Bytes&, const S&> to_bytes;
};

/// One `Part` for each of `models`. Those that a group lacks are empty.
template <std::copyable Part>
using PerModel = std::array<Part, models.size()>;

template <std::copyable Part, GroupElement E, std::copy_constructible Make>
constexpr PerModel<Part> per_model(Make make) {
  return tabulate<models.size()>([&]<std::size_t I>(Index<I>) {
    if constexpr (has_model<E>(models[I])) {
      return Part(make.template operator()<models[I]>());
    } else {
      return Part{};
    }
  });
}

template <Curve C, Group G>
struct ModelBasics {
  using S = ModelStorage<C, G>;
  Routine<void, S&, const Storage<C, G>&> enter;
  Routine<void, Storage<C, G>&, const S&> leave;
  Routine<void, S&, const S&, const S&> combine;
  Routine<void, S&, const S&> invert;
};

template <Curve C, Group G>
struct GroupBasics {
  using S = Storage<C, G>;
  using Bytes = typename Element<C, G>::Bytes;
  using Coefficients = typename Element<C, G>::Coefficients;
  Routine<void, S&, const S&, const S&> combine;
  Routine<void, S&, const S&> invert;
  Routine<bool, const S&, const S&> equal;
  Routine<void, Bytes&, const S&> encode;
  Routine<void, Coefficients&, const S&> coefficients;
  Routine<Fault, S&, std::span<const std::uint8_t, sizeof(Bytes)>> decode;
  Routine<Fault, S&, const Coefficients&> from_coefficients;
  PerModel<ModelBasics<C, G>> in_model;
};

template <Curve C, Group G>
struct GroupLoops {
  using S = Storage<C, G>;
  using Power = Routine<void, S&, const S&, const ScalarStorage<C>&, const Method&>;
  PerModel<Power> power;
  Routine<bool, const S&> is_member;
};

/// One `Part` for each group, in the order of `Group`.
template <template <Curve, Group> class Part, Curve C>
using PerGroup = std::tuple<Part<C, Group::g1>, Part<C, Group::g2>, Part<C, Group::gt>>;

/// Work too short to repay a trip into lanes. For it, `ifma` uses `adx`.
template <Curve C>
struct Basics {
  ScalarBasics<C> scalars;
  PerGroup<GroupBasics, C> groups;
};

template <Curve C>
struct Loops {
  PerGroup<GroupLoops, C> groups;
  Routine<void, Storage<C, Group::gt>&, std::span<const G1<C>>, std::span<const G2<C>>> pairing;
};

// clang-format off
template <Curve C> const Basics<C>& portable_basics();
template <Curve C> const Basics<C>& adx_basics();
template <Curve C> const Loops<C>& portable_loops();
template <Curve C> const Loops<C>& adx_loops();
template <Curve C> const Loops<C>& ifma_loops();
// clang-format on

template <Curve C>
const Basics<C>& basics([[maybe_unused]] Backend backend = current_backend()) {
#ifdef PAIREX_X86_64
  if (backend != Backend::portable) return adx_basics<C>();
#endif
  return portable_basics<C>();
}

template <Curve C>
const Loops<C>& loops([[maybe_unused]] Backend backend = current_backend()) {
#ifdef PAIREX_X86_64
  if (backend == Backend::ifma) return ifma_loops<C>();
  if (backend == Backend::adx) return adx_loops<C>();
#endif
  return portable_loops<C>();
}

}  // namespace pairex::detail
