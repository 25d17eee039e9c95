#include "core/expand_message.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>

#include "core/error.hpp"
#include "core/routine.hpp"

namespace pairex {
namespace {

template <std::copyable State, std::size_t Size, auto Init, auto Update, auto Final>
struct Sha2 {
  using Digest = std::array<std::uint8_t, Size>;

  static Digest of(std::initializer_list<ByteView> parts) {
    State state{};
    Digest digest{};
    Init(&state);
    for (const ByteView part : parts) Update(&state, part.data(), part.size());
    Final(&state, digest.data());
    return digest;
  }

  static void expand(std::span<std::uint8_t> output, ByteView message, ByteView tag) {
    constexpr std::size_t most = 255;
    if (output.size() > most * Size) {
      throw Error("expand_message_xmd gives at most " + std::to_string(most * Size) +
                  " bytes with this hash, not " + std::to_string(output.size()));
    }
    const Digest short_tag = tag.size() > most ? of({"H2C-OVERSIZE-DST-", tag}) : Digest{};
    if (tag.size() > most) tag = short_tag;
    const auto byte = [](std::size_t n) { return std::array{static_cast<std::uint8_t>(n)}; };

    const Digest first =
        of({std::array<std::uint8_t, 2 * Size>{}, message, byte(output.size() >> 8),
            byte(output.size()), byte(0), tag, byte(tag.size())});
    Digest block{};
    for (std::size_t i = 1; !output.empty(); ++i) {
      for (std::size_t j = 0; j < Size; ++j) block[j] ^= first[j];
      block = of({block, byte(i), tag, byte(tag.size())});
      const std::size_t taken = std::min(Size, output.size());
      std::copy_n(block.begin(), taken, output.begin());
      output = output.subspan(taken);
    }
  }
};

using Sha256 = Sha2<crypto_hash_sha256_state, crypto_hash_sha256_BYTES, crypto_hash_sha256_init,
                    crypto_hash_sha256_update, crypto_hash_sha256_final>;
using Sha512 = Sha2<crypto_hash_sha512_state, crypto_hash_sha512_BYTES, crypto_hash_sha512_init,
                    crypto_hash_sha512_update, crypto_hash_sha512_final>;

}  // namespace

void expand_message_xmd(std::span<std::uint8_t> output, ByteView message, ByteView tag, Hash hash) {
  if (tag.empty()) throw Error("the domain separation tag is empty, which RFC 9380 forbids");
  using Expand = detail::Routine<void, std::span<std::uint8_t>, ByteView, ByteView>;
  Expand{hash == Hash::sha256 ? Sha256::expand : Sha512::expand, 8192}(output, message, tag);
}

}  // namespace pairex
