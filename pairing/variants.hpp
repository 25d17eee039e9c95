// Other ways to compute a pairing, for comparing them. `pair` is faster than all of them.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "../groups/element.hpp"

namespace pairex {

/// With T = t - 1 and f(n, A) Miller's function, and l the least T^c mod r above 1:
enum class Variant {
  optimal_ate,      // what `pair` gives
  ate,              // f(T, Q) at P
  generalised_ate,  // f(l, Q) at P
  tate,             // f(r, P) at Q
  eta,              // f(T^(k/6) mod r, P) at Q
  generalised_eta,  // the same with the smaller cube root of 1 modulo r
  compressed_tate,  // `tate`, computed on the torus T6
  compressed_eta,   // `generalised_eta`, likewise
};

/// Of the point that Miller's loop moves.
enum class Coordinates { affine, homogeneous, jacobian };

struct PairingMethod {
  Variant variant = Variant::optimal_ate;
  Coordinates coordinates = Coordinates::homogeneous;

  friend bool operator==(PairingMethod, PairingMethod) = default;
};

namespace detail {

/// In the order of the enumerations.
inline constexpr std::array<std::string_view, 8> variant_names{
    "optimal-ate",     "ate",           "generalised-ate", "tate", "eta", "generalised-eta",
    "compressed-tate", "compressed-eta"};
inline constexpr std::array<std::string_view, 3> coordinates_names{"affine", "homogeneous",
                                                                   "jacobian"};

/// A pairing in its stages, which hand on a value whose form depends on the variant.
template <Curve C>
struct VariantCalls {
  using Value = Storage<C, Group::gt>;
  static void miller_loop(Value& f, const G1<C>& p, const G2<C>& q, PairingMethod method);
  static void final_exponentiation(Value& f, Variant variant);
  static void decompress(Value& f, Variant variant);

  /// So many products or inversions in Fp, each of the last one's result, to time them.
  static void repeat_in_field(std::size_t count, bool inverts);
};

}  // namespace detail

[[nodiscard]] constexpr std::string_view name(Variant variant) {
  return detail::variant_names.at(static_cast<std::size_t>(variant));
}
[[nodiscard]] constexpr std::string_view name(Coordinates system) {
  return detail::coordinates_names.at(static_cast<std::size_t>(system));
}

/// Except for the optimal ate pairing, the exponent is exactly (p^k - 1)/r. Constant-time in both
/// points.
template <Curve C>
[[nodiscard]] Gt<C> pair_by(PairingMethod method, const G1<C>& p, const G2<C>& q) {
  using Calls = detail::VariantCalls<C>;
  Gt<C> g;
  Calls::miller_loop(detail::Access::storage(g), p, q, method);
  Calls::final_exponentiation(detail::Access::storage(g), method.variant);
  Calls::decompress(detail::Access::storage(g), method.variant);
  return g;
}

}  // namespace pairex
