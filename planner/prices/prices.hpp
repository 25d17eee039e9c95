// The data behind a `Profile`. Times are in nanoseconds.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "backends/backend.hpp"
#include "planner/prices/catalogue.hpp"
#include "planner/prices/profile.hpp"
#include "runtime/any_curve.hpp"

namespace pairex::detail::inline planner {

/// One piece of a piecewise price: a list of n >= `from` items takes a + b n + c n / log2(n + 1).
struct Piece {
  std::size_t from = 1;
  std::array<double, 3> coefficients{};

  [[nodiscard]] static std::array<double, 3> basis(std::size_t n);
  [[nodiscard]] double at(std::size_t n) const;
  void scale(double factor);
};

/// The length of the batches that a profile measures, and of its longest transform.
inline constexpr std::size_t measured_batch = 16, longest_measured_fft = 1 << 16;

/// The prices of one curve on one back end.
struct Prices {
  std::string curve;
  Backend backend{};
  /// The pieces of each call, sorted by `from`. A call with a constant price has one piece, with
  /// the price in its coefficient a.
  std::map<std::pair<Call, Group>, std::vector<Piece>> pieces{};
  /// They were never timed. The text of a profile leaves them out.
  bool is_estimate = false;

  /// Multiplies every price.
  void scale(double factor);

  [[nodiscard]] double of(const Work& work) const;
  [[nodiscard]] bool are_for(std::string_view curve_name, Backend on) const {
    return backend == on && curve == curve_name;
  }

 private:
  [[nodiscard]] double listed(Call call, Group group, std::size_t size = 1) const;
  [[nodiscard]] double of_batch(const Work& work, Call single) const;
  [[nodiscard]] double of_batch_encode(const Work& work) const;
  [[nodiscard]] double of_short_power(const Work& work) const;
  [[nodiscard]] double of_scalar_operation(Call call) const;
  [[nodiscard]] double of_fft(const Work& work) const;
  [[nodiscard]] double of_pairs(const Work& work) const;
};

struct PriceBook {
  std::vector<Prices> pages;

  /// Returns null if the book has no prices for that curve and back end.
  [[nodiscard]] const Prices* find(std::string_view curve, Backend backend) const;
  /// Adds the prices, replacing any for the same curve and back end.
  void put(Prices prices);
};

/// Returns the profile's prices for the curve and back end. If it has none, returns the built-in
/// ones, or failing that those of the most similar curve. The reference is valid as long as the
/// profile lives.
[[nodiscard]] const Prices& prices_for(const Profile& profile, AnyCurve curve, Backend backend);
/// The same, given the name of the curve. Calling it does not link any curve's arithmetic.
[[nodiscard]] const Prices& prices_for_name(const Profile& profile, std::string_view curve,
                                            Backend backend);

}  // namespace pairex::detail::inline planner
