#include "tools/generator/relation.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace pairex::generator {
namespace {

using reference::bit_length;

constexpr int max_combinations = 20000;

/// Doublings plus additions in a joint double-and-add over non-adjacent forms, then the additions.
using Cost = std::pair<unsigned, unsigned>;

Cost cost(const Vector& v) {
  unsigned length = 0, weight = 0;
  for (const Integer& entry : v) {
    // The non-adjacent form of n has its non-zero digits where 3n/2 and n/2 differ.
    const Integer support = (3 * abs(entry) ^ abs(entry)) >> 1;
    const unsigned digits = bit_length(support);
    length = std::max(length, digits);
    for (unsigned bit = 0; bit < digits; ++bit) weight += bit_test(support, bit) ? 1U : 0U;
  }
  return {length + weight, weight};
}

/// Every sum of the rows with multipliers from -radius to radius.
std::vector<Vector> combinations(const std::vector<Vector>& rows, int radius) {
  std::vector<Vector> sums{Vector(rows.size())};
  for (const Vector& row : rows) {
    for (const Vector& partial : std::exchange(sums, {})) {
      for (int multiplier = -radius; multiplier <= radius; ++multiplier) {
        Vector& sum = sums.emplace_back(partial);
        for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += multiplier * row[i];
      }
    }
  }
  return sums;
}

/// Cheapest first and, at equal cost, those that need the fewest powers of the endomorphism.
std::vector<Vector> candidates(const Lattice& lattice) {
  const auto dimension = static_cast<unsigned>(lattice.basis.size());
  int radius = 1;
  while (pow(Integer(2 * radius + 3), dimension) <= max_combinations) ++radius;

  const auto is_used = [](const Integer& entry) { return entry != 0; };
  std::multimap<std::pair<Cost, std::ptrdiff_t>, Vector> ranked;
  for (const Vector& v : combinations(lattice.basis, radius)) {
    const auto first = std::ranges::find_if(v, is_used);
    if (first == v.end() || *first < 0) continue;  // one of v and -v is enough
    const std::ptrdiff_t powers = v.rend() - std::ranges::find_if(v.rbegin(), v.rend(), is_used);
    ranked.emplace(std::pair(cost(v), powers), v);
  }
  std::vector<Vector> sorted;
  for (auto& [rank, v] : ranked) sorted.push_back(std::move(v));
  return sorted;
}

/// A group of known order, with an endomorphism f such that f^2 - trace f + norm = 0.
struct Ambient {
  Integer order;
  Integer trace, norm;
};

/// An integer that kills whatever v(f) kills. Write v(f) = a + b f; times its conjugate
/// a + b (trace - f), that is the integer a^2 + a b trace + b^2 norm.
Integer annihilator(const Vector& v, const Ambient& group) {
  Integer a = 0, b = 0;
  for (std::size_t i = v.size(); i-- > 0;) {
    const Integer carried = std::exchange(b, a + b * group.trace);
    a = v[i] - carried * group.norm;
  }
  return a * a + a * b * group.trace + b * b * group.norm;
}

/// An element that v(f) kills has an order that divides both the annihilator and the group's
/// order. As r divides the latter only once, the element is in the order-r group if their gcd is r.
Vector cheapest_sound(const std::vector<Vector>& candidates, const Ambient& group,
                      const Integer& r) {
  for (const Vector& v : candidates) {
    if (gcd(annihilator(v, group) % group.order, group.order) == r) return v;
  }
  Vector multiply_by_r(candidates.front().size());
  multiply_by_r[0] = r;
  return multiply_by_r;
}

}  // namespace

Relations find_relations(const reference::Parameters& curve, const Lattice& glv,
                         const Lattice& gls) {
  const Ambient points{curve.curve_order, -1, 1};
  const Ambient twist{curve.twist_order, curve.trace, curve.p};
  // Here f is the integer p, so (f - p)^2 = 0 and the annihilator is v(p)^2.
  const Ambient cyclotomic{curve.cyclotomic_order, 2 * curve.p, curve.p * curve.p};
  const std::vector<Vector> gls_candidates = candidates(gls);
  return {.g1 = cheapest_sound(candidates(glv), points, curve.r),
          .g2 = cheapest_sound(gls_candidates, twist, curve.r),
          .gt = cheapest_sound(gls_candidates, cyclotomic, curve.r)};
}

}  // namespace pairex::generator
