#include "planner/prices/prices.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>
#include <tuple>

#include "backends/table.hpp"
#include "core/lazy.hpp"
#include "curves/list.hpp"
#include "runtime/calls.hpp"

namespace pairex::detail::inline planner {
namespace {

/// The parameters by which the most similar curve is chosen when prices must be borrowed.
struct CurveSize {
  unsigned embedding_degree, field_bits, order_bits;
};

std::optional<CurveSize> size_of_curve(std::string_view name) {
  std::optional<CurveSize> size;
  for_each_curve([&]<Curve C>(C /*curve*/) {
    if (C::name == name) size = {C::embedding_degree, C::field_bits, C::order_bits};
  });
  return size;
}

}  // namespace

std::array<double, 3> Piece::basis(std::size_t n) {
  const auto size = static_cast<double>(n);
  return {1, size, size / std::log2(size + 1)};
}

double Piece::at(std::size_t n) const {
  if (coefficients[2] == 0) return coefficients[0] + coefficients[1] * static_cast<double>(n);
  return std::inner_product(coefficients.begin(), coefficients.end(), basis(n).begin(), 0.0);
}

void Piece::scale(double factor) {
  for (double& coefficient : coefficients) coefficient *= factor;
}

void Prices::scale(double factor) {
  for (auto& [key, curve_of_call] : pieces) {
    for (Piece& piece : curve_of_call) piece.scale(factor);
  }
}

double Prices::listed(Call call, Group group, std::size_t size) const {
  if (size == 0) return 0;
  const std::vector<Piece>& curve_of_call = pieces.at({call, group});
  const auto next = std::ranges::upper_bound(curve_of_call, size, {}, &Piece::from);
  return (next == curve_of_call.begin() ? next : next - 1)->at(size);
}

/// A batch is processed one item to a lane. The remainder is priced as single calls or as one
/// more full set, whichever is cheaper.
double Prices::of_batch(const Work& work, Call single) const {
  // Without lanes, a batch is still taken to need eight items to repay itself.
  const std::size_t lanes = entry_of(backend).lanes > 1 ? entry_of(backend).lanes : 8;
  const double each = listed(work.call, work.group);
  const std::size_t rest = work.size % lanes;
  return static_cast<double>(work.size - rest) * each +
         std::min(static_cast<double>(rest) * listed(single, work.group),
                  static_cast<double>(lanes) * each);
}

/// Much of this call's time does not depend on its length, so a short list has the price of the
/// length that was measured.
double Prices::of_batch_encode(const Work& work) const {
  if (work.size == 0) return 0;
  return static_cast<double>(std::max(work.size, measured_batch)) * listed(work.call, work.group);
}

double Prices::of_pairs(const Work& work) const {
  if (work.size == 0) return listed(Call::final_exponentiation, Group::gt);
  if (work.size == 1)
    return listed(work.prepared > 0 ? Call::pair_prepared : Call::pair, Group::gt);
  return std::lerp(listed(Call::pair_product, Group::gt, work.size),
                   listed(Call::pair_product_prepared, Group::gt, work.size),
                   static_cast<double>(work.prepared) / static_cast<double>(work.size));
}

/// A whole power costs as much as a short one of about 3/5 of the bits of r in G1, and 9/20 in the
/// other groups, where the endomorphism saves more.
double Prices::of_short_power(const Work& work) const {
  const double order_bits = size_of_curve(curve).value_or(CurveSize{12, 384, 256}).order_bits;
  const double share = work.group == Group::g1 ? 0.6 : 0.45;
  return listed(Call::power, work.group) * static_cast<double>(work.size + 6) /
         (share * order_bits);
}

/// Where the profile has none, an inversion is taken to cost 90 products or 400 sums.
double Prices::of_scalar_operation(Call call) const {
  if (pieces.contains({call, Group::gt})) return listed(call, Group::gt);
  return listed(Call::scalar_inverse, Group::gt) / (call == Call::scalar_product ? 90 : 400);
}

/// A transform has (n/2) log2 n butterflies. On points, all but n - 1 of them take a power. Beyond
/// the sizes that a profile measures, each butterfly on scalars keeps its price.
double Prices::of_fft(const Work& work) const {
  const auto butterflies = [](std::size_t n) {
    return n / 2 * static_cast<std::size_t>(std::bit_width(n) - 1);
  };
  const std::size_t n = work.size;
  if (n < 2) return 0;
  const auto count = static_cast<double>(butterflies(n));
  if (work.group != Group::gt) {
    const std::size_t powers = butterflies(n) - (n - 1) + (work.call == Call::inverse_fft ? n : 0);
    return of({Call::batch_power, work.group, powers}) +
           2 * count * listed(Call::combine, work.group);
  }
  if (!pieces.contains({Call::fft, Group::gt})) return count * of({Call::scalar_product});
  const std::size_t measured = std::min(n, longest_measured_fft);
  return listed(Call::fft, Group::gt, measured) * count /
         static_cast<double>(butterflies(measured));
}

double Prices::of(const Work& work) const {
  // clang-format off
  switch (work.call) {
    case Call::batch_power: return of_batch(work, Call::power);
    case Call::batch_encode: return of_batch_encode(work);
    case Call::batch_decode: return of_batch(work, Call::decode);
    case Call::batch_hash: return of_batch(work, Call::hash);
    case Call::batch_pair: return of_batch(work, Call::pair);
    case Call::short_power: return of_short_power(work);
    case Call::scalar_sum: case Call::scalar_product: return of_scalar_operation(work.call);
    case Call::fft: case Call::inverse_fft: return of_fft(work);
    case Call::pair_product: return of_pairs(work);
    case Call::miller_loop: return std::max(0.0, of_pairs(work) - of({Call::final_exponentiation}));
    default: return listed(work.call, work.group, work.size);
  }
  // clang-format on
}

const Prices* PriceBook::find(std::string_view curve, Backend backend) const {
  const auto found =
      std::ranges::find_if(pages, [&](const Prices& page) { return page.are_for(curve, backend); });
  return found == pages.end() ? nullptr : &*found;
}

void PriceBook::put(Prices prices) {
  const Prices* old = find(prices.curve, prices.backend);
  if (old == nullptr) {
    pages.push_back(std::move(prices));
  } else {
    pages[static_cast<std::size_t>(old - pages.data())] = std::move(prices);
  }
}

const Prices& prices_for(const Profile& profile, AnyCurve curve, Backend backend) {
  return prices_for_name(profile, calls_of(curve).facts().name, backend);
}

const Prices& prices_for_name(const Profile& profile, std::string_view curve, Backend backend) {
  if (const Prices* own = Access::state(profile).find(curve, backend)) return *own;
  const PriceBook& book = Access::state(made_once([] { return Profile::built_in(); }));

  const std::optional<CurveSize> wanted = size_of_curve(curve);
  const auto distance = [&](const Prices& page) {
    const std::optional<CurveSize> known = size_of_curve(page.curve);
    const auto apart = [&](unsigned CurveSize::* fact) {
      if (!known || !wanted) return ~0U;
      return std::max((*known).*fact, (*wanted).*fact) - std::min((*known).*fact, (*wanted).*fact);
    };
    return std::tuple(page.backend != backend, page.backend, page.curve != curve,
                      apart(&CurveSize::embedding_degree), apart(&CurveSize::field_bits));
  };
  return *std::ranges::min_element(book.pages, {}, distance);
}

}  // namespace pairex::detail::inline planner
