#pragma once

#include <string_view>

#include "../curves/curve.hpp"

namespace pairex {
namespace detail {
class CurveCalls;
}  // namespace detail

/// A curve as a value, for keys and files, which name their own.
class AnyCurve {
 public:
  /// bls12-381, or in a build without it the first of `Curves`.
  AnyCurve();
  template <Curve C>
  AnyCurve(C /*curve*/) : AnyCurve(named(C::name)) {}  // NOLINT(google-explicit-constructor)
  explicit AnyCurve(const detail::CurveCalls& calls) : calls_(&calls) {}

  /// Throws `Error` if this build has no such curve.
  [[nodiscard]] static AnyCurve named(std::string_view name);

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] unsigned security_bits() const;

  friend bool operator==(AnyCurve, AnyCurve) = default;

 private:
  friend detail::CurveCalls;
  const detail::CurveCalls* calls_;
};

}  // namespace pairex
