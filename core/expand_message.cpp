#include "core/expand_message.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/error.hpp"
#include "core/routine.hpp"
#include "core/sha2.hpp"

namespace pairex {
namespace {

template <std::semiregular Sha>
void expand(std::span<std::uint8_t> output, ByteView message, ByteView tag) {
  using Digest = typename Sha::Digest;
  constexpr std::size_t size = sizeof(Digest);
  constexpr std::size_t most = 255;
  if (output.size() > most * size) {
    throw Error("expand_message_xmd gives at most " + std::to_string(most * size) +
                " bytes with this hash, not " + std::to_string(output.size()));
  }
  const Digest short_tag = tag.size() > most ? Sha::of({"H2C-OVERSIZE-DST-", tag}) : Digest{};
  if (tag.size() > most) tag = short_tag;
  const auto byte = [](std::size_t n) { return std::array{static_cast<std::uint8_t>(n)}; };

  const Digest first =
      Sha::of({std::array<std::uint8_t, 2 * size>{}, message, byte(output.size() >> 8),
               byte(output.size()), byte(0), tag, byte(tag.size())});
  Digest block{};
  for (std::size_t i = 1; !output.empty(); ++i) {
    for (std::size_t j = 0; j < size; ++j) block[j] ^= first[j];
    block = Sha::of({block, byte(i), tag, byte(tag.size())});
    const std::size_t taken = std::min(size, output.size());
    std::copy_n(block.begin(), taken, output.begin());
    output = output.subspan(taken);
  }
}

}  // namespace

void expand_message_xmd(std::span<std::uint8_t> output, ByteView message, ByteView tag, Hash hash) {
  if (tag.empty()) throw Error("the domain separation tag is empty, which RFC 9380 forbids");
  using Expand = detail::Routine<void, std::span<std::uint8_t>, ByteView, ByteView>;
  Expand{hash == Hash::sha256 ? expand<detail::Sha256> : expand<detail::Sha512>, 8192}(
      output, message, tag);
}

}  // namespace pairex
