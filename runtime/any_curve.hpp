#pragma once

#include <string_view>

#include "../curves/list.hpp"

namespace pairex {
namespace detail::inline runtime {
class CurveCalls;
template <Curve C>
const CurveCalls& curve_calls();
}  // namespace detail::inline runtime

/// A curve as a value, for keys and files, which name their own.
class AnyCurve {
 public:
  /// bls12-381, or in a build without it the first of `Curves` that has 120 bits of security.
  /// Throws `Error` if none has.
  AnyCurve();
  template <Curve C>
  AnyCurve(C /*curve*/) : calls_(&detail::curve_calls<C>()) {  // NOLINT(*-explicit-constructor)
    static_assert(detail::require_built<C>());
  }

  /// Throws `Error` if this build has no such curve. A program that calls this, or that reads a
  /// key's text, links every curve.
  [[nodiscard]] static AnyCurve named(std::string_view name);

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] unsigned security_bits() const;

  friend bool operator==(AnyCurve a, AnyCurve b) { return a.name() == b.name(); }

 private:
  friend detail::CurveCalls;
  const detail::CurveCalls* calls_;
};

}  // namespace pairex
