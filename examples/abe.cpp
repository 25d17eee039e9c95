// FAME, the attribute-based encryption of Agrawal and Chase (2017), in the names of their
// Figure 3.1. Indexes start at 0 here.
//
//   abe setup   PUBLIC MASTER
//   abe keygen  MASTER KEY ATTRIBUTE...
//   abe encrypt PUBLIC POLICY <message >ciphertext
//   abe decrypt KEY <ciphertext >message
#include <algorithm>
#include <array>
#include <iostream>
#include <pairex/pairex.hpp>
#include <set>
#include <string>
#include <vector>

#include "files.hpp"

using Curve = pairex::Bls12_381;
using Scalar = pairex::Scalar<Curve>;
using G1 = pairex::G1<Curve>;
using G2 = pairex::G2<Curve>;
using Gt = pairex::Gt<Curve>;
using Bytes = pairex::SecretBytes;
using pairex::ByteView, pairex::deserialize, pairex::multi_exp, pairex::serialize;

namespace {

const G1 g = G1::generator();
const G2 h = G2::generator();

/// H(y l t), for an attribute or for a column of the policy's matrix.
G1 hash(bool is_column, const std::string& name, std::size_t l, std::size_t t) {
  return G1::hash(serialize(name, std::to_string(l), std::to_string(t)),
                  is_column ? ByteView("PAIREX-EXAMPLE-FAME-V01-COLUMN")
                            : ByteView("PAIREX-EXAMPLE-FAME-V01-ATTRIBUTE"));
}

pairex::SymmetricKey message_key(const Gt& secret) {
  return {secret, "PAIREX-EXAMPLE-FAME-V01-KEY"};
}

/// The public key, and the master key.
std::array<Bytes, 2> setup() {
  const std::array a{Scalar::random(), Scalar::random()}, b{Scalar::random(), Scalar::random()};
  const std::array d{Scalar::random(), Scalar::random(), Scalar::random()};
  const auto big_t = pairex::batch_pow(Gt::generator(), {d[0] * a[0] + d[2], d[1] * a[1] + d[2]});
  return {serialize(pairex::batch_pow(h, a), big_t), serialize(a, b, pairex::batch_pow(g, d))};
}

Bytes keygen(ByteView master, const std::vector<std::string>& attributes) {
  const auto [a, b, g_d] =
      deserialize<std::array<Scalar, 2>, std::array<Scalar, 2>, std::array<G1, 3>>(master);
  const Scalar r1 = Scalar::random(), r2 = Scalar::random();
  const std::array r{b[0] * r1, b[1] * r2, r1 + r2};

  const auto part = [&, &a = a](bool is_column, const std::string& name) {
    const Scalar sigma = Scalar::random();
    std::array<G1, 3> sk{G1(), G1(), -sigma * g};
    for (std::size_t t = 0; t < 2; ++t) {
      const Scalar k = a[t].inverse();
      sk[t] = multi_exp({hash(is_column, name, 0, t), hash(is_column, name, 1, t),
                         hash(is_column, name, 2, t), g},
                        {r[0] * k, r[1] * k, r[2] * k, sigma * k});
    }
    return sk;
  };
  std::vector<std::array<G1, 3>> sk;
  sk.reserve(attributes.size());
  for (const std::string& y : attributes) sk.push_back(part(false, y));
  auto sk_prime = part(true, "0");
  for (std::size_t t = 0; t < 3; ++t) sk_prime[t] += g_d[t];
  return serialize(attributes, pairex::batch_pow(h, r), sk, sk_prime);
}

Bytes encrypt_message(ByteView public_key, const pairex::Policy& policy, ByteView message) {
  const auto& names = policy.attributes();
  if (std::set(names.begin(), names.end()).size() < names.size())
    throw pairex::Error("FAME is secure only for a policy that names each attribute once");
  const auto [big_h, big_t] = deserialize<std::array<G2, 2>, std::array<Gt, 2>>(public_key);
  const std::array s{Scalar::random(), Scalar::random()};
  const std::array ct0{s[0] * big_h[0], s[1] * big_h[1], (s[0] + s[1]) * h};

  std::array<std::vector<G1>, 3> ct;
  for (std::size_t l = 0; l < 3; ++l) {
    const auto blinded = [&](bool is_column, const std::string& name) {
      return multi_exp({hash(is_column, name, l, 0), hash(is_column, name, l, 1)}, s);
    };
    std::vector<G1> columns(policy.columns());
    for (std::size_t j = 0; j < columns.size(); ++j) columns[j] = blinded(true, std::to_string(j));
    ct[l] = policy.apply(columns);  // the matrix times that list
    for (std::size_t i = 0; i < policy.rows(); ++i) ct[l][i] += blinded(false, names[i]);
  }
  const Bytes header = serialize(policy.to_string(), ct0, ct);
  return serialize(header, message_key(multi_exp(big_t, s)).encrypt(message, header));
}

Bytes decrypt_message(ByteView key, ByteView ciphertext) {
  const auto [attributes, sk0, sk, sk_prime] =
      deserialize<std::vector<std::string>, std::array<G2, 3>, std::vector<std::array<G1, 3>>,
                  std::array<G1, 3>>(key);
  const auto [header, body] = deserialize<Bytes, Bytes>(ciphertext);
  const auto [text, ct0, ct] =
      deserialize<std::string, std::array<G2, 3>, std::array<std::vector<G1>, 3>>(header);
  const auto policy = pairex::Policy::parse(text);
  const auto gamma = policy.solve<Curve>(attributes);
  if (!gamma) throw pairex::Error("the key's attributes do not satisfy the policy");

  std::vector<G1> p;
  std::vector<G2> q;
  for (std::size_t t = 0; t < 3; ++t) {
    G1 of_key = sk_prime[t], of_ciphertext;
    for (std::size_t k = 0; k < gamma->rows.size(); ++k) {
      const std::size_t i = gamma->rows[k];
      const auto y = std::ranges::find(attributes, policy.attributes()[i]) - attributes.begin();
      of_key += pairex::pow_vartime(sk.at(static_cast<std::size_t>(y))[t], gamma->coefficients[k]);
      of_ciphertext += pairex::pow_vartime(ct[t].at(i), gamma->coefficients[k]);
    }
    p.insert(p.end(), {of_key, -of_ciphertext});
    q.insert(q.end(), {ct0[t], sk0[t]});
  }
  return message_key(pairex::pair_product(p, q)).decrypt(body, header);
}

}  // namespace

int main(int count, char** words) try {
  const std::vector<std::string> given(words + 1, words + count);
  if (given.size() == 3 && given[0] == "setup") {
    const auto [public_key, master] = setup();
    save(given[2], master);  // first, so that no public key is left without one
    save(given[1], public_key);
  } else if (given.size() > 3 && given[0] == "keygen") {
    save(given[2], keygen(load(given[1]), {given.begin() + 3, given.end()}));
  } else if (given.size() == 3 && given[0] == "encrypt") {
    write_all(stdout,
              encrypt_message(load(given[1]), pairex::Policy::parse(given[2]), read_all(stdin)));
  } else if (given.size() == 2 && given[0] == "decrypt") {
    write_all(stdout, decrypt_message(load(given[1]), read_all(stdin)));
  } else {
    std::cerr << "usage: abe setup PUBLIC MASTER | keygen MASTER KEY ATTRIBUTE... | encrypt PUBLIC "
                 "POLICY | decrypt KEY\n";
    return 2;
  }
} catch (const std::exception& error) {
  std::cerr << "abe: " << error.what() << '\n';
  return 1;
}
