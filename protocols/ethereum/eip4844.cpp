#include "protocols/ethereum/eip4844.hpp"

#include <algorithm>
#include <string>

#include "api/batch.hpp"
#include "api/domain.hpp"
#include "api/pair.hpp"
#include "api/polynomial.hpp"
#include "core/big_endian.hpp"
#include "core/error.hpp"
#include "core/sha2.hpp"
#include "core/text_file.hpp"
#include "groups/fault.hpp"

namespace pairex {

struct detail::protocols::KzgSetup {
  using C = Bls12_381;

  Domain<C> domain;
  std::vector<G1<C>> lagrange;  // L_i(tau) P, in natural order
  PreparedG2<C> q, tau_q;
};

namespace eip4844 {
namespace {

using C = Bls12_381;
using S = Scalar<C>;
using Point = G1<C>;
using detail::KzgSetup;

constexpr std::size_t terms = blob_size / S::encoded_size, powers_in_g2 = 65;

/// Adds the name of an input to any error from `read`.
template <std::invocable Read>
auto named(const std::string& name, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error(name + ": " + error.what());
  }
}

template <detail::Encodable T>
T decoded(const std::string& name, ByteView bytes) {
  return named(name, [&] { return T::decode(bytes); });
}

/// A blob lists its values in bit-reversed order. These are in natural order.
std::vector<S> values_of(ByteView blob, const std::string& name = "the blob") {
  return named(name, [&] {
    if (blob.size() != blob_size)
      throw Error("the length is " + std::to_string(blob.size()) + " bytes, not 131072");
    auto values = detail::ScalarLists<C>::decode(blob);
    bit_reverse(values);
    return values;
  });
}

S challenge(ByteView blob, ByteView commitment) {
  return S::from_wide_bytes(detail::Sha256::of({"FSBLOBVERIFY_V1_", detail::big_endian<8>(0),
                                                detail::big_endian<8>(terms), blob, commitment}));
}

/// The proof is the commitment to (f - f(z))/(X - z).
Opening open(const KzgSetup& setup, std::vector<S> values, const S& z) {
  setup.domain.inverse_fft(values);
  auto [quotient, remainder] = divide_polynomials(values, {-z, 1});
  quotient.resize(terms);
  setup.domain.fft(quotient);
  return {multi_exp_vartime(setup.lagrange, quotient).encode(), remainder[0].encode()};
}

/// Whether the polynomial of commitment C has the value y at z.
struct Claim {
  Point commitment, proof;
  S z, y;
};

/// For a proof W, checks e(C - y P + z W, Q) = e(W, tau Q), summed with the powers of `ratio`.
bool holds(const KzgSetup& setup, std::span<const Claim> claims, const S& ratio = 1) {
  const auto weights = powers(ratio, claims.size());
  std::vector<Point> points, proofs;
  std::vector<S> scalars;
  S y;
  for (std::size_t i = 0; i < claims.size(); ++i) {
    points.insert(points.end(), {claims[i].commitment, claims[i].proof});
    scalars.insert(scalars.end(), {weights[i], weights[i] * claims[i].z});
    proofs.push_back(claims[i].proof);
    y += weights[i] * claims[i].y;
  }
  points.push_back(Point::generator());
  scalars.push_back(-y);
  return pair_product_is_one(multi_exp_vartime(points, scalars), setup.q,
                             -multi_exp_vartime(proofs, weights), setup.tau_q);
}

/// The words of a set-up, in turn.
class SetupReader {
 public:
  explicit SetupReader(std::string_view text) {
    for (const detail::TextLine& line : detail::text_lines(text)) {
      for (const std::string_view word : line.words()) words_.push_back({line.number, word});
    }
  }

  [[nodiscard]] bool is_done() const { return next_ == words_.size(); }

  void count(std::size_t expected) {
    const detail::TextLine& word = take();
    if (detail::read_count(word.text) != expected)
      word.refuse("expected the count " + std::to_string(expected) + " of Ethereum's set-up");
  }

  std::vector<SecretBytes> encodings(std::size_t count, std::size_t size) {
    std::vector<SecretBytes> list(count);
    for (SecretBytes& bytes : list) {
      const detail::TextLine& word = take();
      bytes = detail::read_hex(word.text).value_or(SecretBytes());
      if (bytes.size() != size)
        word.refuse("expected a point of " + std::to_string(2 * size) + " hex digits");
    }
    return list;
  }

  void finish() {
    if (!is_done()) take().refuse("expected the end of the set-up");
  }

 private:
  const detail::TextLine& take() {
    if (is_done()) throw Error("the set-up ends too soon");
    return words_[next_++];
  }

  std::vector<detail::TextLine> words_;
  std::size_t next_ = 0;
};

}  // namespace

Setup::Setup(KzgSetup state) : state_(std::move(state)) {}

Setup Setup::from_text(std::string_view text) {
  SetupReader reader(text);
  reader.count(terms);
  reader.count(powers_in_g2);
  const auto first = reader.encodings(terms, Point::encoded_size);
  const auto second = reader.encodings(powers_in_g2, G2<C>::encoded_size);
  if (!reader.is_done()) reader.encodings(terms, Point::encoded_size);
  reader.finish();

  const auto p = named("the set-up's points of G1", [&] { return batch_decode<Point>(first); });
  const auto q = named("the set-up's points of G2", [&] { return batch_decode<G2<C>>(second); });
  const KzgSetup setup{Domain<C>(terms), p, PreparedG2(q[0]), PreparedG2(q[1])};

  // A proof about a polynomial that depends on all the points holds only if they fit tau Q.
  const S seed = S::from_wide_bytes(detail::Sha256::of({text}));
  const auto values = powers(seed, terms);
  const auto [proof, y] = open(setup, values, seed);
  const Claim claim{multi_exp_vartime(p, values), Point::decode(proof), seed, S::decode(y)};
  if (q[0] != G2<C>::generator() || !holds(setup, {&claim, 1}))
    throw Error("the set-up's points of G1 are not the Lagrange form that fits its points of G2");
  return Setup(setup);
}

Bytes48 Setup::blob_to_kzg_commitment(ByteView blob) const {
  return multi_exp_vartime(state_->lagrange, values_of(blob)).encode();
}

Opening Setup::compute_kzg_proof(ByteView blob, ByteView z) const {
  auto values = values_of(blob);
  return open(*state_, std::move(values), decoded<S>("z", z));
}

bool Setup::verify_kzg_proof(ByteView commitment, ByteView z, ByteView y, ByteView proof) const {
  const Claim claim{decoded<Point>("the commitment", commitment),
                    decoded<Point>("the proof", proof), decoded<S>("z", z), decoded<S>("y", y)};
  return holds(*state_, {&claim, 1});
}

Bytes48 Setup::compute_blob_kzg_proof(ByteView blob, ByteView commitment) const {
  auto values = values_of(blob);
  decoded<Point>("the commitment", commitment);
  return open(*state_, std::move(values), challenge(blob, commitment)).proof;
}

bool Setup::verify_blob_kzg_proof(ByteView blob, ByteView commitment, ByteView proof) const {
  const auto values = values_of(blob);
  const S z = challenge(blob, commitment);
  const Claim claim{decoded<Point>("the commitment", commitment),
                    decoded<Point>("the proof", proof), z, state_->domain.evaluate(values, z)};
  return holds(*state_, {&claim, 1});
}

bool Setup::verify_blob_kzg_proof_batch(const detail::ByteViewList& blobs,
                                        const detail::ByteViewList& commitments,
                                        const detail::ByteViewList& proofs) const {
  detail::require_same_length(blobs.size(), "blobs", commitments.size(), "commitments");
  detail::require_same_length(blobs.size(), "blobs", proofs.size(), "proofs");
  const auto c = named("the commitments", [&] { return batch_decode<Point>(commitments); });
  const auto w = named("the proofs", [&] { return batch_decode<Point>(proofs); });

  std::vector<Claim> claims(blobs.size());
  detail::Sha256 all;
  all.update(
      {"RCKZGBATCH___V1_", detail::big_endian<8>(terms), detail::big_endian<8>(blobs.size())});
  for (std::size_t i = 0; i < blobs.size(); ++i) {
    const auto values = values_of(blobs[i], "blob " + std::to_string(i));
    const S z = challenge(blobs[i], commitments[i]);
    claims[i] = {c[i], w[i], z, state_->domain.evaluate(values, z)};
    all.update({commitments[i], z.encode(), claims[i].y.encode(), proofs[i]});
  }
  return holds(*state_, claims, S::from_wide_bytes(all.finish({})));
}

}  // namespace eip4844
}  // namespace pairex
