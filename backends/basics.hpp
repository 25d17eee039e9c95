// Fills in `Basics` for one curve and one set of kernels.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <type_traits>

#include "backends/routines.hpp"
#include "groups/gt/codec.hpp"
#include "groups/point_codec.hpp"

namespace pairex::detail {

template <Curve C, Kernels K>
constexpr ScalarBasics<C> make_scalar_basics() {
  using Fr = Fp<Constants<C>::r, K>;
  using S = ScalarStorage<C>;
  using Bytes = std::span<const std::uint8_t>;
  constexpr std::size_t stack = 256 + 16 * sizeof(S);

  constexpr auto from_bytes = [](S& out, Bytes bytes) {
    Fr value{};
    while (!bytes.empty()) {
      const std::size_t taken = (bytes.size() - 1) % sizeof(S) + 1;
      value = value * Fr{Fr::Field::r_squared} +
              Fr::from_integer(from_big_endian<Fr::Field::words>(bytes.first(taken)));
      bytes = bytes.subspan(taken);
    }
    out = value.words;
  };
  return {
      .add = {[](S& out, const S& a, const S& b) { out = (Fr{a} + Fr{b}).words; }, stack},
      .subtract = {[](S& out, const S& a, const S& b) { out = (Fr{a} - Fr{b}).words; }, stack},
      .multiply = {[](S& out, const S& a, const S& b) { out = (Fr{a} * Fr{b}).words; }, stack},
      .invert = {[](S& out, const S& a) { out = inverse(Fr{a}).words; }, 4 * stack},
      .equal = {[](const S& a, const S& b) { return is_zero(Fr{a} - Fr{b}).declassify(); }, stack},
      .from_bytes = {from_bytes, 2 * stack},
      .is_reduced = {[](Bytes bytes) {
                       return is_less(from_big_endian<Fr::Field::words>(bytes), Constants<C>::r).declassify();
                     },
                     stack},
      .to_bytes = {[](typename Scalar<C>::Bytes& out, const S& a) {
                     out = to_big_endian<Scalar<C>::encoded_size>(Fr{a}.to_integer());
                   },
                   stack},
  };
}

template <Curve C, Group G, Layout L>
class GroupBasicsOn {
  using Table = GroupBasics<C, G>;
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
  static void encode(typename Table::Bytes& out, const S& a) { out = Codec::encode(plain(a)); }
  static void coefficients(typename Table::Coefficients& out, const S& a) {
    out = Codec::coefficients(plain(a));
  }
  static Fault decode(S& out, std::span<const std::uint8_t, Element<C, G>::encoded_size> bytes) {
    typename Table::Bytes copy{};
    std::ranges::copy(bytes, copy.begin());
    Plain a{};
    const Fault fault = Codec::decode(a, copy);
    out = std::bit_cast<S>(a);
    return fault;
  }
  static Fault from_coefficients(S& out, const typename Table::Coefficients& coefficients) {
    Plain a{};
    const Fault fault = Codec::from_coefficients(a, coefficients);
    out = std::bit_cast<S>(a);
    return fault;
  }

  static constexpr std::size_t stack = 1024 + 48 * sizeof(S);

 public:
  static constexpr Table table{{combine, stack}, {invert, stack / 4},  {equal, stack / 2},          {encode, stack},
                               {coefficients, stack}, {decode, stack}, {from_coefficients, stack}};
};

template <Curve C, Kernels K, Layout L = Serial<Constants<C>, K>>
inline constexpr Basics<C> basics_on{
    make_scalar_basics<C, K>(),
    {GroupBasicsOn<C, Group::g1, L>::table, GroupBasicsOn<C, Group::g2, L>::table,
     GroupBasicsOn<C, Group::gt, L>::table}};

}  // namespace pairex::detail
