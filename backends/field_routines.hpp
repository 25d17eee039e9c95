// Fills in `FieldRoutines` for one curve and one set of kernels.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <type_traits>

#include "backends/per_model.hpp"
#include "backends/scalar_routines.hpp"
#include "backends/stack_bounds.hpp"
#include "field/words/serial.hpp"
#include "groups/gt/codec.hpp"
#include "groups/gt/torus.hpp"
#include "groups/point_codec.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline back_ends::inline PAIREX_ISA {

template <Curve C, Group G, Layout L, Model M>
class ModelRoutinesOn {
  using S = ModelStorage<C, G>;
  using Point = typename Traits<C, G, L>::Law::Plain;
  using Law = typename Traits<C, G, L>::template LawOf<M>;
  using Plain = typename Law::Plain;
  using Padded = std::array<typename Plain::value_type, 4>;

  static Plain plain(const S& a) {
    const auto padded = std::bit_cast<Padded>(a);
    return tabulate<std::tuple_size_v<Plain>>([&](std::size_t i) { return padded[i]; });
  }
  static S stored(const Plain& a) {
    Padded padded{};
    std::ranges::copy(a, padded.begin());
    return std::bit_cast<S>(padded);
  }

  static void to_model(S& out, const Storage<C, G>& a) {
    const auto p = std::bit_cast<Point>(a);
    out = stored(Law::from_weierstrass(p, is_zero(p[2])));
  }
  static void from_model(Storage<C, G>& out, const S& a) {
    out = std::bit_cast<Storage<C, G>>(Law::to_weierstrass(plain(a)));
  }
  static void combine(S& out, const S& a, const S& b) {
    out = stored(Law::combine(plain(a), plain(b)));
  }
  static void invert(S& out, const S& a) { out = stored(Law::inverse(plain(a))); }

  static constexpr std::size_t stack = 1024 + 32 * sizeof(S);

 public:
  static constexpr ModelRoutines<C, G> table{
      {to_model, stack}, {from_model, stack}, {combine, stack}, {invert, stack}};
};

template <Curve C, Group G, Layout L>
class ElementRoutinesOn {
  using Table = ElementRoutines<C, G>;
  using S = Storage<C, G>;
  using Law = typename Traits<C, G, L>::Law;
  using Plain = typename Law::Plain;
  using Codec = std::conditional_t<G == Group::gt, GtCodec<C, L>, PointCodec<C, G, L>>;

  static Plain plain(const S& a) { return std::bit_cast<Plain>(a); }

  static void combine(S& out, const S& a, const S& b) {
    out = std::bit_cast<S>(Law::combine(plain(a), plain(b)));
  }
  static void invert(S& out, const S& a) { out = std::bit_cast<S>(Law::inverse(plain(a))); }
  static bool equal(const S& a, const S& b) { return Law::equal(plain(a), plain(b)).declassify(); }
  static void encode(ElementBytes<C, G>& out, const S& a, Scaling scaling) {
    out = Codec::encode(plain(a), scaling);
  }
  static void coefficients(ElementCoefficients<C, G>& out, const S& a, Scaling scaling) {
    out = Codec::coefficients(plain(a), scaling);
  }
  static bool are_reduced(std::span<const Coefficient<C>> coefficients) {
    Mask reduced = Mask::from_bit(1);
    for (const auto& c : coefficients) from_coefficients<typename L::Fp>(&c, reduced);
    return reduced.declassify();  // a verdict
  }
  template <auto Read, class Input>
  static Fault read(S& out, const Input& input) {
    Plain a{};
    const Fault fault = Read(a, input);
    out = std::bit_cast<S>(a);
    return fault;
  }

  static constexpr std::size_t stack = stack_for<S>(G == Group::gt ? 48 : 24);
  static constexpr auto in_model = per_model<ModelRoutines<C, G>, C, G>([]<Model M> {
    if constexpr (G == Group::gt) {
      return ModelRoutines<C, G>{};
    } else {
      return ModelRoutinesOn<C, G, L, M>::table;
    }
  });

 public:
  static constexpr Table table = [] {
    Table all{
        .invert = {invert, stack_for<S>(8)},
        .equal = {equal, stack_for<S>(10)},
        .encode = {encode, stack},
        .coefficients = {coefficients, stack},
        .decode = {[](S& out, InBytes bytes) { return read<Codec::decode>(out, bytes); }, stack},
        .from_coefficients = {read<Codec::from_coefficients>, stack},
        .in_model = in_model};
    if constexpr (G == Group::gt) {
      using Torus = TorusCodec<C, L>;
      all.compress = {[](std::span<std::uint8_t> out, const S& a) { Torus::encode(out, plain(a)); },
                      stack};
      all.decompress = {[](S& out, InBytes bytes) { return read<Torus::decode>(out, bytes); },
                        stack};
    } else {
      all.combine = {combine, stack_for<S>(G == Group::g1 ? 21 : 28)};
      all.are_reduced = {are_reduced, stack_for<S>(4)};
    }
    return all;
  }();
};

template <Curve C, Kernels K, Layout L = Serial<Constants<C>, K>>
inline constexpr FieldRoutines<C> field_routines_on{
    ScalarRoutinesOn<C, K>::table,
    ScalarRoutinesOn<C, K>::list_table,
    {ElementRoutinesOn<C, Group::g1, L>::table, ElementRoutinesOn<C, Group::g2, L>::table,
     ElementRoutinesOn<C, Group::gt, L>::table}};

}  // namespace pairex::detail::inline back_ends::inline PAIREX_ISA
PAIREX_ISA_END
