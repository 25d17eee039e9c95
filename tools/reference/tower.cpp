#include "tools/reference/tower.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "tools/reference/refusal.hpp"
#include "tools/reference/roots.hpp"

namespace pairex::reference {
namespace {

using Small = std::vector<int>;

/// The lists of non-negative numbers with this length and sum, weight on early entries first.
std::vector<Small> compositions(std::size_t length, int sum) {
  if (length == 1) return {{sum}};
  std::vector<Small> lists;
  for (int last = 0; last <= sum; ++last) {
    for (Small& list : compositions(length - 1, sum - last)) {
      list.push_back(last);
      lists.push_back(list);
    }
  }
  return lists;
}

Element element_of(const Field& field, const Small& coefficients) {
  return field.element({coefficients.begin(), coefficients.end()});
}

Small smallest_non_residue(const Field& base, unsigned n) {
  for (int size = 1; size <= max_small_constant; ++size) {
    const auto candidates =
        base.degree() == 1 ? std::vector(1, Small{-size}) : compositions(base.degree(), size);
    for (const Small& c : candidates) {
      if (is_irreducible(n, element_of(base, c))) return c;
    }
  }
  throw Refusal("the seed gives a field with no tower of small coefficients");
}

/// Lanes multiply by these constants without reducing, and have only so many spare bits.
constexpr int most_weight = 40;

/// How many times larger than x's coefficients those of c x can be.
Integer weight_of(const Element& c) {
  const Field& field = c.field();
  std::vector<Integer> sums(field.degree());
  for (std::vector<Integer> unit{1}; unit.size() <= sums.size(); unit.insert(unit.begin(), 0)) {
    const Element image = c * field.element(unit);
    for (std::size_t i = 0; i < sums.size(); ++i) {
      sums[i] +=
          std::min(image.coefficients()[i], field.characteristic() - image.coefficients()[i]);
    }
  }
  return std::ranges::max(sums);
}

/// One storey of the tower: base[t]/(t^n - c).
struct Extension {
  Small c;
  Field field;
};

Extension extend(const Field& base, unsigned n, std::string_view key,
                 const std::optional<Small>& declared) {
  const Small c = declared ? *declared : smallest_non_residue(base, n);
  const Element constant = element_of(base, c);
  if (!is_irreducible(n, constant)) {
    throw Refusal("{}: the tower is reducible, as this is a {}; ({}) would work", key,
                  n % 2 == 0 && is_power(2, constant) ? "square" : "cube",
                  fmt::join(smallest_non_residue(base, n), ", "));
  }
  if (weight_of(constant) > most_weight) {
    throw Refusal(
        "{}: multiplying by this can make a coefficient {} times as large, and the limit is {}",
        key, weight_of(constant).str(), most_weight);
  }
  return {c, Field(n, constant)};
}

}  // namespace

Tower build_tower(const Declaration& declaration, const Integer& p) {
  const unsigned e = embedding_degree(declaration.family) / 6;
  const Field fp(p);
  const auto beta = declaration.beta ? std::optional(Small{*declaration.beta}) : std::nullopt;
  const Extension u = extend(fp, e == 3 ? 3 : 2, "beta", beta);
  const Extension s =
      e == 4 ? extend(u.field, 2, "s_squared", declaration.s_squared) : Extension{{}, u.field};
  const Extension w = extend(s.field, 6, "xi", declaration.xi);
  return {.beta = u.c[0], .s_squared = s.c, .xi = w.c, .fp = fp, .fq = s.field, .fk = w.field};
}

}  // namespace pairex::reference
