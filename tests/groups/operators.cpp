// How the public types are spelt and what they forbid. Their arithmetic is tested elsewhere.
#include <array>
#include <concepts>
#include <tuple>
#include <vector>

#include "pairex.hpp"
#include "tests/catch.hpp"

namespace pairex::test {
namespace {

using C = std::tuple_element_t<0, Curves>;
struct Other : C {};

template <class A, class B>
concept Adds = requires(A a, B b) { a + b; };
template <class A, class B>
concept Multiplies = requires(A a, B b) { (a * b); };
template <class A, class B>
concept Pairs = requires(A a, B b) { pair(a, b); };

static_assert(std::regular<Scalar<C>> && std::regular<G1<C>> && std::regular<Gt<C>>);
static_assert(Adds<G1<C>, G1<C>> && !Adds<G1<C>, G2<C>> && !Adds<G1<C>, G1<Other>>);
static_assert(Multiplies<Gt<C>, Gt<C>> && !Adds<Gt<C>, Gt<C>> && !Multiplies<G1<C>, G1<C>>);
static_assert(Multiplies<Scalar<C>, G2<C>> && !Multiplies<Scalar<Other>, G2<C>>);
static_assert(!Multiplies<Scalar<C>, Gt<C>> && !Multiplies<double, G1<C>>);
static_assert(Pairs<G1<C>, G2<C>> && !Pairs<G2<C>, G1<C>> && !Pairs<G1<C>, G2<Other>>);

template <class E, Model M>
concept Maps = requires(E p) {
  to_model<M>(p);
  multiply<M>(3, p);
};

template <class D, Group G, Model M, bool Expected>
concept MapsIfBuilt = detail::is_absent<D> || Maps<Element<D, G>, M> == Expected;

static_assert(MapsIfBuilt<Bls12_381, Group::g1, Model::hessian, true> &&
              MapsIfBuilt<Bls12_381, Group::g2, Model::hessian, false>);
static_assert(MapsIfBuilt<Bls12_377, Group::g1, Model::edwards, true> &&
              MapsIfBuilt<Bls12_635, Group::g1, Model::edwards, false>);
static_assert(MapsIfBuilt<Bn254, Group::g1, Model::jacobi_quartic, false> &&
              !Maps<Gt<C>, Model::weierstrass>);

TEST_CASE("A point can stay in another model", "[groups]") {
  constexpr Model model = C::models_g1.back();
  const auto p = G1<C>::generator();
  InModel<G1<C>, model> sum;
  CHECK(sum.is_identity());
  for (int i = 0; i < 100; ++i) sum += to_model<model>(p);
  CHECK((3 * sum - sum).point() == 200 * p);
  CHECK(multiply<model>(100, p) == sum.point());
  CHECK(has_model<G1<C>>(fastest_model<G1<C>>()));
}

TEST_CASE("Operators take machine integers as scalars", "[groups]") {
  const Scalar<C> six = 6;
  CHECK(six + 1 == 7);
  CHECK(1 - six == -5);
  CHECK(six * six == 36U);
  CHECK(six / 3 == 2);

  const auto p = G1<C>::generator();
  CHECK(3 * p == p + p + p);
  CHECK(p * -1 == G1<C>::identity() - p);
  CHECK(p != -p);

  const auto g = Gt<C>::generator();
  CHECK(g.pow(-2) == Gt<C>::identity() / (g * g));
}

TEST_CASE("A machine integer takes the short power, and costs by its type", "[groups]") {
  auto p = Scalar<C>(5) * G1<C>::generator();
  const auto g = Gt<C>::generator() * Gt<C>::generator(), minus = g.inverse();
  const auto price_of = [&](const auto& n) {
    const Recorder recorder;
    CHECK(pow(p, n) == p);
    return recorder.time();
  };
  CHECK(price_of(true) < price_of(std::uint16_t{1}));
  CHECK(price_of(1) < price_of(1ULL));
  CHECK(price_of(1LL) < price_of(Scalar<C>(1)));

  const Recorder recorder;
  p *= -3;
  CHECK(2U * p == p * short{2});
  CHECK(g.pow(-1) == minus);
  CHECK(pow_vartime(g, -1) == minus);
  CHECK(recorder.calls("g1_mul_short") == 3);
  CHECK(recorder.calls("gt_pow_short") == 1);
  CHECK(recorder.calls("g1_mul") == 0);
}

TEST_CASE("Sums and batches take braced lists", "[groups]") {
  const auto p = G1<C>::random();
  const auto q = G2<C>::random();
  const Scalar<C> two = 2;
  CHECK(p != G1<C>::random());
  CHECK(multi_exp({p, -p}, {5, two}) == 3 * p);
  CHECK(multi_exp_vartime(std::vector{q, q}, {1, 2}) == 3 * q);
  CHECK(batch_pow({p, p}, {two, 3}) == batch_pow(p, {2, 3}));
  CHECK(batch_pair({p}, {q}) == std::vector{pair(p, q)});
  CHECK(batch_decode<G1<C>>({p.encode(), batch_encode({-p})[0]}) == std::vector{p, -p});
  CHECK(batch_hash<G1<C>>({"a", "b"}, "t")[1] == G1<C>::hash("b", "t"));
  CHECK(batch_coefficients({q})[0] == q.coefficients());
  CHECK(batch_inverse({two})[0] * 2 == 1);
  CHECK(evaluate_polynomial({p, p}, inner_product({two}, {2})) == 5 * p);
  CHECK(multiply_polynomials({two}, {1, 3}) == batch_evaluate({two, two}, {0, 2}));
  CHECK(divide_polynomials({two, -two}, {-2}).quotient == vanishing_polynomial({two - 1}));
  CHECK(lagrange_coefficients({two, -two}, 2) == std::vector<Scalar<C>>{1, 0});
  CHECK(interpolate({1, 2}, {p, 2 * p}, 5) == 5 * p);
}

TEST_CASE("A product of pairings takes vectors and arrays", "[groups]") {
  const std::vector p{G1<C>::generator(), 2 * G1<C>::generator()};
  const std::array q{G2<C>::generator(), 3 * G2<C>::generator()};
  CHECK(pair_product(p, q) == Gt<C>::generator().pow(7));
}

}  // namespace
}  // namespace pairex::test
