// age headers, armour and payloads, and the other bytes that a peer sends. All the seeds are of the
// word "sample", and nobody without a key can change that.
#include <algorithm>
#include <functional>
#include <sstream>

#include "core/text_file.hpp"
#include "tests/fuzz/targets.hpp"

namespace pairex::fuzz {
namespace {

constexpr std::string_view plaintext = "sample";

void check_file(std::string_view input,
                const std::function<void(std::istream&, std::ostream&)>& decrypt) {
  std::istringstream in{std::string(input)};
  std::ostringstream out;
  const auto opened = attempt([&] {
    decrypt(in, out);
    return true;
  });
  require(out.str() == plaintext || (!opened && out.str().empty()),
          "only authentic bytes come out");
}

SecretBytes hex_sample(const std::string& name) {
  return detail::read_hex(sample("bls12-381/" + name + ".hex")).value();
}

}  // namespace

void ciphertexts(std::string_view input) {
  static const auto key = ibe::UserKey::from_text(sample("bls12-381/ibe-user-key"));
  check_file(input, [](std::istream& in, std::ostream& out) { key.decrypt_file(in, out); });

  static const auto chain = timelock::Chain::quicknet();
  check_file(input, [](std::istream& in, std::ostream& out) { chain.decrypt_file("", in, out); });

  const auto message = attempt([&] { return key.decrypt(input); });
  require(!message || std::ranges::equal(*message, plaintext), "a message is authentic");

  static const hess::Verifier verifier(key.parameters(), key.identity());
  static const SecretBytes signature = hex_sample("hess-signature"),
                           proof = hex_sample("bbs-proof");
  require(verifier.verify(plaintext, input) == std::ranges::equal(ByteView(input), signature),
          "only the signature verifies");

  static const auto signer = bbs::PublicKey::from_text(sample("bls12-381/bbs-public-key"));
  static const bbs::Scheme scheme(signer.curve(), 2);
  require(scheme.verify_proof(signer, input, {"b"}, {.indexes = {1}}) ==
              std::ranges::equal(ByteView(input), proof),
          "only the proof verifies");
}

}  // namespace pairex::fuzz
