// Ethereum's commitments to blobs, as in the Deneb specification. They need bls12-381 in the build.
// Inputs are taken to be public. One that the specification refuses throws `Error`, which names it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "../../core/byte_view.hpp"
#include "../../core/shared.hpp"

namespace pairex {
namespace detail::inline protocols {

struct KzgSetup;

/// Borrows each item of a braced list, an array, a vector or a span.
struct ByteViewList : std::vector<ByteView> {
  // NOLINTBEGIN(google-explicit-constructor)
  ByteViewList(std::initializer_list<ByteView> list = {}) : vector(list) {}
  template <class Range>
    requires requires(const Range& range) { ByteView(std::span(range)[0]); }
  ByteViewList(const Range& range) : vector(std::begin(range), std::end(range)) {}
  // NOLINTEND(google-explicit-constructor)
};

}  // namespace detail::inline protocols

namespace eip4844 {

/// A blob is 4096 field elements.
inline constexpr std::size_t blob_size = 131'072;

/// A commitment or a proof: a compressed point of G1.
using Bytes48 = std::array<std::uint8_t, 48>;
/// A field element: big-endian, and below r.
using Bytes32 = std::array<std::uint8_t, 32>;

struct Opening {
  Bytes48 proof;
  Bytes32 y;
};

/// It is immutable and cheap to copy.
class Setup {
 public:
  /// Reads Ethereum's trusted_setup.txt, with or without its last section, which these calls do not
  /// use. It checks that the points it uses are members, and that those of G1 fit those of G2.
  [[nodiscard]] static Setup from_text(std::string_view text);

  [[nodiscard]] Bytes48 blob_to_kzg_commitment(ByteView blob) const;
  /// The value y at z of the blob's polynomial, and its proof.
  [[nodiscard]] Opening compute_kzg_proof(ByteView blob, ByteView z) const;
  [[nodiscard]] bool verify_kzg_proof(ByteView commitment, ByteView z, ByteView y,
                                      ByteView proof) const;

  [[nodiscard]] Bytes48 compute_blob_kzg_proof(ByteView blob, ByteView commitment) const;
  [[nodiscard]] bool verify_blob_kzg_proof(ByteView blob, ByteView commitment,
                                           ByteView proof) const;
  /// True if the lists are empty.
  [[nodiscard]] bool verify_blob_kzg_proof_batch(const detail::ByteViewList& blobs,
                                                 const detail::ByteViewList& commitments,
                                                 const detail::ByteViewList& proofs) const;

 private:
  explicit Setup(detail::KzgSetup state);

  detail::Shared<detail::KzgSetup> state_;
};

}  // namespace eip4844
}  // namespace pairex
