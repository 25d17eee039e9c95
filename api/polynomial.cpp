// Defines the polynomials for PAIREX_CURVE.
#include "api/polynomial.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "api/polynomial_products.hpp"
#include "core/error.hpp"

namespace pairex::detail::inline api {
namespace {

template <Curve C>
std::vector<Scalar<C>> reversed(std::span<const Scalar<C>> f) {
  return {f.rbegin(), f.rend()};
}

/// The vanishing polynomial of some points, above those of two parts of them, and so on.
template <Curve C>
class ProductTree {
  using S = Scalar<C>;
  using List = std::span<const S>;

 public:
  ProductTree(List points, PolynomialProducts<C>& products) {
    if (points.size() <= 1) {
      if (!points.empty()) vanishing_.push_back(-points[0]);
      vanishing_.emplace_back(1);
      return;
    }
    // The product for 31 2^k points has at most 32 2^k terms, and so nearly fills a domain.
    const std::size_t left =
        points.size() <= 31 ? points.size() / 2 : 31 * std::bit_floor((points.size() - 1) / 31);
    parts_.reserve(2);
    parts_.emplace_back(points.first(left), products);
    parts_.emplace_back(points.subspan(left), products);
    vanishing_ = products.whole(parts_[0].vanishing_, parts_[1].vanishing_);
  }

  [[nodiscard]] const std::vector<S>& vanishing() const { return vanishing_; }

  /// f at each point, by the transposed method of Bostan, Lecerf and Schost (2003).
  ///
  /// f(x) is the inner product of f with the series 1/(1 - x Y). That series is the product of 1 -
  /// x' Y over the other points x', divided by the same over all points. So f is divided once at
  /// the root, and on the way down each part takes the factor of its sibling.
  std::vector<S> evaluate(List f, PolynomialProducts<C>& products) const {
    std::vector<S> values(count());
    if (f.empty() || values.empty()) return values;
    const auto series = reversed<C>(products.reciprocal(reversed<C>(vanishing_), f.size()));
    descend(products.part(f, series, f.size() - 1, count()), values, products);
    return values;
  }

 private:
  [[nodiscard]] std::size_t count() const { return vanishing_.size() - 1; }

  void descend(List terms, std::span<S> values, PolynomialProducts<C>& products) const {
    if (parts_.empty()) {
      values[0] = terms[0];
      return;
    }
    for (std::size_t i = 0; i < 2; ++i) {
      const ProductTree &own = parts_[i], &sibling = parts_[1 - i];
      own.descend(products.part(terms, sibling.vanishing_, sibling.count(), own.count()),
                  values.subspan(i * sibling.count(), own.count()), products);
    }
  }

  std::vector<S> vanishing_;
  std::vector<ProductTree> parts_;
};

}  // namespace

template <Curve C>
auto Polynomials<C>::evaluate(List f, const S& x) -> S {
  S value;
  list_routines<C>().evaluate(Access::storage(value), storages(f), Access::storage(x));
  return value;
}

template <Curve C>
auto Polynomials<C>::evaluate_each(List f, List points) -> std::vector<S> {
  // Up to about here, Horner's rule at each point is faster than a tree.
  if (std::min(f.size(), points.size()) > 256) {
    PolynomialProducts<C> products;
    return ProductTree<C>(points, products).evaluate(f, products);
  }
  std::vector<S> values(points.size());
  std::ranges::transform(points, values.begin(), [&](const S& x) { return evaluate(f, x); });
  return values;
}

template <Curve C>
auto Polynomials<C>::multiply(List f, List g) -> std::vector<S> {
  return PolynomialProducts<C>().whole(f, g);
}

template <Curve C>
PolynomialDivision<C> Polynomials<C>::divide(List f, List g) {
  using Products = PolynomialProducts<C>;
  if (g.empty() || g.back().is_zero())
    throw Error("cannot divide: the divisor must end in a coefficient that is not zero");
  const std::size_t degree = g.size() - 1;
  if (f.size() <= degree) return {{}, Products::padded(f, degree)};

  const std::size_t count = f.size() - degree;
  if (std::min(count, degree) <= Products::few) {
    std::vector<S> both(f.begin(), f.end());
    list_routines<C>().divide(storages<S>(both), storages(g));
    return {Products::padded(List(both).last(count), count), Products::padded(both, degree)};
  }
  // With their coefficients reversed, the quotient is the start of the power series f/g.
  Products products;
  PolynomialDivision<C> result{
      reversed<C>(
          products.part(reversed<C>(f), products.reciprocal(reversed<C>(g), count), 0, count)),
      Products::padded(f, degree)};
  const auto taken = products.part(result.quotient, g, 0, degree);
  list_routines<C>().subtract(storages<S>(result.remainder), storages<const S>(taken));
  return result;
}

template <Curve C>
auto Polynomials<C>::vanishing(List points) -> std::vector<S> {
  PolynomialProducts<C> products;
  return ProductTree<C>(points, products).vanishing();
}

/// Weight i is the product of (at - x)/(x_i - x) over the other points x. Its denominator is the
/// derivative of the vanishing polynomial at x_i.
template <Curve C>
auto Polynomials<C>::lagrange(List points, const S& at, std::size_t values) -> std::vector<S> {
  require_same_length(points.size(), "points", values, "values");
  PolynomialProducts<C> products;
  const ProductTree<C> tree(points, products);
  const S one = 1;
  std::vector<S> derivative(points.size(), one);
  for (std::size_t i = 1; i < derivative.size(); ++i) derivative[i] += derivative[i - 1];
  const ListRoutines<C>& lists = list_routines<C>();
  lists.multiply(storages<S>(derivative), storages(List(tree.vanishing()).subspan(1)));

  const auto denominators = tree.evaluate(derivative, products);
  if (const std::size_t i = lists.first_zero(storages<const S>(denominators)); i < points.size())
    throw Error("cannot interpolate: the point at index " + std::to_string(i) + " is repeated");
  auto weights = ScalarLists<C>::inverses_or_zeros(denominators);
  lists.times_other_differences(storages<S>(weights), storages(points), Access::storage(at));
  return weights;
}

template struct Polynomials<PAIREX_CURVE>;

}  // namespace pairex::detail::inline api
