// A set-up in Ethereum's format, whose secret is known.
#pragma once

#include <string>

#include "pairex.hpp"

namespace pairex::test {

inline constexpr int kzg_tau = 1337;

inline std::string kzg_setup_text() {
  using C = Bls12_381;
  std::string text = "4096\n65\n";
  for (const auto& p :
       batch_pow(G1<C>::generator(), Domain<C>(4096).lagrange_coefficients(kzg_tau)))
    text += p.to_string() + '\n';
  for (const auto& q : batch_pow(G2<C>::generator(), powers(Scalar<C>(kzg_tau), 65)))
    text += q.to_string() + '\n';
  return text;
}

}  // namespace pairex::test
