// The polynomial commitments of Kate, Zaverucha and Goldberg (2010): one point of G1 binds a
// polynomial, and another proves its value anywhere.
#include <iostream>
#include <pairex/pairex.hpp>
#include <span>
#include <vector>

using Curve = pairex::Bls12_381;
using Scalar = pairex::Scalar<Curve>;
using G1 = pairex::G1<Curve>;
using G2 = pairex::G2<Curve>;
using Polynomial = std::vector<Scalar>;  // the constant term first

namespace {

struct Setup {
  std::vector<G1> powers;  // tau^i P
  pairex::PreparedG2<Curve> q, tau_q;
};

/// Whoever knows tau can forge proofs, so real systems share this step among many.
Setup trusted_setup(std::size_t size) {
  const Scalar tau = Scalar::random();
  return {pairex::batch_pow(G1::generator(), pairex::powers(tau, size)),
          pairex::PreparedG2(G2::generator()), pairex::PreparedG2(tau * G2::generator())};
}

G1 commit(const Setup& setup, std::span<const Scalar> f) {
  return pairex::multi_exp(std::span(setup.powers).first(f.size()), f);
}

/// The commitment to (f(X) - f(z))/(X - z).
G1 prove(const Setup& setup, const Polynomial& f, const Scalar& z) {
  return commit(setup, pairex::divide_polynomials(f, {-z, 1}).quotient);
}

/// e(C - yP + zW, Q) = e(W, tau Q).
bool verify(const Setup& setup, const G1& c, const Scalar& z, const Scalar& y, const G1& w) {
  return pairex::pair_product_is_one(c - y * G1::generator() + z * w, setup.q, -w, setup.tau_q);
}

}  // namespace

int main() {
  const Setup setup = trusted_setup(16);
  const Polynomial f{5, -1, 0, 2};  // 2X^3 - X + 5
  const G1 commitment = commit(setup, f);

  const Scalar z = 10;
  const Scalar y = pairex::evaluate_polynomial(f, z);
  const G1 proof = prove(setup, f, z);

  const bool accepted = verify(setup, commitment, z, y, proof);
  const bool wrong = verify(setup, commitment, z, y + 1, proof);
  std::cout << std::boolalpha << "f(" << z << ") = " << y << " verifies: " << accepted << '\n'
            << "f(" << z << ") = " << y + 1 << " verifies: " << wrong << '\n';
  return y == 1995 && accepted && !wrong ? 0 : 1;
}
