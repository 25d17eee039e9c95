// The signatures of Pointcheval and Sanders (2016): two points of G1 sign several messages, and
// anyone can make them look new.
#include <iostream>
#include <pairex/pairex.hpp>
#include <vector>

using Curve = pairex::Bls12_381;
using Scalar = pairex::Scalar<Curve>;
using G1 = pairex::G1<Curve>;
using G2 = pairex::G2<Curve>;
using Scalars = std::vector<Scalar>;

namespace {

struct SecretKey {
  Scalar x;
  Scalars y;
};

struct PublicKey {
  G2 x;
  std::vector<G2> y;
};

struct Signature {
  G1 h, s;
};

PublicKey public_key(const SecretKey& key) {
  const G2& g = G2::generator();
  PublicKey result{key.x * g, {}};
  for (const Scalar& y : key.y) result.y.push_back(y * g);
  return result;
}

Signature sign(const SecretKey& key, const Scalars& m) {
  Scalar exponent = key.x;
  for (std::size_t i = 0; i < m.size(); ++i) exponent += key.y.at(i) * m[i];
  const G1 h = Scalar::random() * G1::generator();
  return {h, exponent * h};
}

Signature randomise(const Signature& signature) {
  const Scalar t = Scalar::random();
  return {t * signature.h, t * signature.s};
}

/// e(h, X + sum m_i Y_i) = e(s, g).
bool verify(const PublicKey& key, const Scalars& m, const Signature& signature) {
  static const pairex::PreparedG2 g(G2::generator());
  const auto& [h, s] = signature;
  return !h.is_identity() &&
         pairex::pair_product_is_one(h, key.x + pairex::multi_exp_vartime(key.y, m), -s, g);
}

Scalar attribute(const char* text) { return Scalar::hash(text, "PAIREX-EXAMPLE-PS-ATTRIBUTE"); }

}  // namespace

int main() {
  const SecretKey secret{Scalar::random(), {Scalar::random(), Scalar::random()}};
  const PublicKey key = public_key(secret);
  const Scalars messages{attribute("role: reader"), attribute("expires: 2030")};
  const Signature shown = randomise(sign(secret, messages));

  const bool accepted = verify(key, messages, shown);
  const bool altered = verify(key, {attribute("role: editor"), messages[1]}, shown);
  std::cout << std::boolalpha << "the signed attributes verify: " << accepted << '\n'
            << "altered ones verify: " << altered << '\n';
  return accepted && !altered ? 0 : 1;
}
