// Stored keys and ciphertexts depend on these values, so no tuning may move them.
#include <sodium.h>

#include <map>
#include <string>

#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

/// SHA-256 of the encoding of PARI/GP's ate pairing of the generators, raised to `pairing_power`.
const std::map<std::string, std::string> digests{
    {"alt-bn128", "f6c2cfea2b4087b48fcbf3b2cf6406ae4b3ad54b9503f08539cd397c894e2c5d"},
    {"bls12-377", "34d3cfdd14515a349c581628b226e970036d394383f7483d1b7935135011e7d5"},
    {"bls12-381", "300e47c99502f3af33ad2080847d528cabd90365a90ab98bc174565c27928591"},
    {"bls12-635", "e2f00fd6721f9485cb48c6f227eb39bacbe77dbc78031a0cfc1d7c759ce875bc"},
    {"bls24-509", "9ba0743b3050e0614a4ef2db07aa08fac27575c2d15dac2efe6751277c2c985d"},
    {"bls24-629", "fe29f73399850c0bdf817a7e2e75cfd29276791c266995197a3f74dabff61b1a"},
    {"bn254", "0df3538f1feb4d64e80a8c00491f26513808ebbd6c0b2dddec8c3d5f8675e1aa"},
    {"bn256-dsd", "a7daa2a2a50916ff7b58baca08ed4f4ddd345d65a771d5b82ce402b175b303cf"},
    {"bn256-nns", "c6c1ee976616ac4af867d1696526321bb6135da68cbf3adea9229636aa73e45c"},
    {"bn446", "094da16f8da7c6bdfe1404205d517c4617407ca15905e72b683cecaa6b1939af"},
    {"bn462", "2bb9667a54c32670bc5b88b6037eef1ff73cbb372370bc118732cd308ae698dc"},
    {"bn638", "d6ba5c3d58ef2a7e07fbb894142686f6a38b7bc66f1372b9b2e48e5ac3f927b6"},
    {"kss18-508", "ecbde867672e045e48bded7f3c769915543f3a2f9a50f35cce4fcc1e0983996a"},
};

Bytes sha256(const Bytes& message) {
  Bytes digest(crypto_hash_sha256_BYTES);
  crypto_hash_sha256(digest.data(), message.data(), message.size());
  return digest;
}

TEST_CASE("The pairing of the generators has its pinned bytes", "[pairing]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    CHECK(reference::parse_integer(curve.calls().facts().pairing_power) ==
          curve.reference().pairing_power);
    if (!digests.contains(curve.name())) return;
    const Bytes digest = from_hex(digests.at(curve.name()));
    CHECK(sha256(curve.group(Group::gt).generator().encode()) == digest);
    on_each_backend([&] {
      const AnyElement value =
          curve.pair(curve.group(Group::g1).generator(), curve.group(Group::g2).generator());
      CHECK(sha256(value.encode()) == digest);
    });
  });
}

}  // namespace
}  // namespace pairex::test
