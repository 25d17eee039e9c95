// Joux's (2000) key agreement among three parties, in one round. Nobody is authenticated.
#include <iostream>
#include <pairex/pairex.hpp>

using Curve = pairex::Bls12_381;
using Scalar = pairex::Scalar<Curve>;
using G1 = pairex::G1<Curve>;
using G2 = pairex::G2<Curve>;
using Gt = pairex::Gt<Curve>;

namespace {

/// The pairing is asymmetric, so each party speaks in both groups.
struct Broadcast {
  G1::Bytes in_g1;
  G2::Bytes in_g2;
};

class Party {
 public:
  [[nodiscard]] Broadcast broadcast() const {
    return {(secret_ * G1::generator()).encode(), (secret_ * G2::generator()).encode()};
  }

  /// e(bP, cQ)^a, with the exponent in G1, where it is cheapest.
  [[nodiscard]] Gt shared_secret(const Broadcast& next, const Broadcast& last) const {
    return pairex::pair(secret_ * G1::decode(next.in_g1), G2::decode(last.in_g2));
  }

 private:
  Scalar secret_ = Scalar::random();
};

}  // namespace

int main() {
  const Party a, b, c;
  const Broadcast from_a = a.broadcast(), from_b = b.broadcast(), from_c = c.broadcast();

  const Gt key = a.shared_secret(from_b, from_c);
  const bool agree =
      key == b.shared_secret(from_c, from_a) && key == c.shared_secret(from_a, from_b);
  const bool outsider_agrees = key == Party().shared_secret(from_b, from_c);

  std::cout << std::boolalpha << "the three agree: " << agree << '\n'
            << "an outsider agrees: " << outsider_agrees << '\n';
  return agree && !outsider_agrees ? 0 : 1;
}
