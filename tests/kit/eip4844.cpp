// Blob commitments, on a set-up whose secret gives the expected values. scripts/test-peers has
// Ethereum's own.
#include <string>
#include <vector>

#include "tests/support/kzg_setup.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

const std::string& setup_text() {
  static const std::string text = kzg_setup_text();
  return text;
}

TEST_CASE("A blob's commitment and proofs are its values at the secret", "[kit]") {
  using S = Scalar<Bls12_381>;
  const auto kzg =
      eip4844::Setup::from_text("\xef\xbb\xbf" + replaced(setup_text(), "\n", " \r\n\r\n"));
  const auto f = [](const S& x) { return x.pow(4095) - 3 * x + 1; };
  auto points = Domain<Bls12_381>(4096).elements();
  bit_reverse(points);
  std::vector<std::uint8_t> blob;
  for (const S& x : points) std::ranges::copy(f(x).encode(), std::back_inserter(blob));

  const auto p = G1<Bls12_381>::generator();
  const auto commitment = kzg.blob_to_kzg_commitment(blob);
  CHECK(commitment == (f(kzg_tau) * p).encode());
  for (const S& z : {S(5), points[3]}) {
    const auto [proof, y] = kzg.compute_kzg_proof(blob, z.encode());
    CHECK(y == f(z).encode());
    CHECK(proof == ((f(kzg_tau) - f(z)) / (kzg_tau - z) * p).encode());
    CHECK(kzg.verify_kzg_proof(commitment, z.encode(), y, proof));
    CHECK_FALSE(kzg.verify_kzg_proof(commitment, z.encode(), (f(z) + 1).encode(), proof));
  }

  const auto proof = kzg.compute_blob_kzg_proof(blob, commitment);
  CHECK(kzg.verify_blob_kzg_proof(blob, commitment, proof));
  CHECK(kzg.verify_blob_kzg_proof_batch({blob, blob}, {commitment, commitment}, {proof, proof}));
  CHECK(kzg.verify_blob_kzg_proof_batch({}, {}, {}));
  // These errors would cancel in a sum without weights.
  const auto w = G1<Bls12_381>::decode(proof);
  CHECK_FALSE(kzg.verify_blob_kzg_proof_batch({blob, blob}, {commitment, commitment},
                                              {(w + p).encode(), (w - p).encode()}));

  CHECK_REFUSES(kzg.verify_blob_kzg_proof_batch({blob}, {commitment}, {}), "1 blobs and 0 proofs");
  CHECK_REFUSES(kzg.compute_kzg_proof(blob, S::order()), "z: not a scalar");
  CHECK_REFUSES(kzg.blob_to_kzg_commitment(commitment), "the blob: the length is 48 bytes");
  blob[64] = 0xff;
  CHECK_REFUSES(kzg.verify_blob_kzg_proof_batch({blob}, {commitment}, {proof}),
                "blob 0: at index 2");
}

TEST_CASE("A damaged set-up is refused", "[kit]") {
  using eip4844::Setup;
  std::string text = setup_text();
  CHECK_REFUSES(Setup::from_text(text.substr(0, 8 + 97 * 100)), "ends too soon");
  CHECK_REFUSES(Setup::from_text(text.substr(1)), "line 1: expected the count 4096");
  CHECK_REFUSES(Setup::from_text(text + "00"), "line 4164: expected a point of 96 hex digits");
  std::swap_ranges(&text[8], &text[8 + 97], &text[8 + 97]);
  CHECK_REFUSES(Setup::from_text(text), "not the Lagrange form");
}

}  // namespace
}  // namespace pairex::test
