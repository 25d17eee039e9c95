#include "api/bytes/transcript.hpp"

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/expand_message.hpp"

namespace pairex {
namespace {

using std::string_view_literals::operator""sv;

constexpr std::size_t state_size = 64, longest_challenge = 16'000;

SecretBytes hashed(ByteView message, std::size_t size) {
  SecretBytes output(size);
  expand_message_xmd(output, message, "PAIREX-TRANSCRIPT-V1", Hash::sha512);
  return output;
}

}  // namespace

Transcript::Transcript(ByteView tag) : state_(hashed(serialize("start"sv, tag), state_size)) {
  if (tag.empty()) throw Error("the tag is empty: give one that names the protocol");
}

void Transcript::absorb(ByteView label, ByteView values) {
  state_ = hashed(serialize("append"sv, state_, label, values), state_size);
}

void detail::api::append_serialized(Transcript& transcript, ByteView label, ByteView values) {
  transcript.absorb(label, values);
}

SecretBytes Transcript::squeeze(ByteView label, std::string_view curve, std::size_t size) {
  if (size > longest_challenge)
    throw Error("a challenge has at most 16000 bytes, not " + std::to_string(size));
  SecretBytes output = hashed(serialize("challenge"sv, state_, label, curve), size + state_size);
  detail::copy_secret(state_.data(), &output[size], state_size);
  output.resize(size);
  return output;
}

}  // namespace pairex
