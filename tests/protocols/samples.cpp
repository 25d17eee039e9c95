// Files of each format's first version. They never change: every later release must open them.
#include "core/text_file.hpp"
#include "protocols/ibe/age_keys.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

std::string sample(const std::string& path) {
  return source_file("tests/protocols/samples/" + path);
}

void check_samples(const std::string& curve) {
  const auto text = [&](const std::string& name) { return sample(curve + "/" + name); };
  const auto bytes = [&](const std::string& name) {
    return detail::read_hex(text(name + ".hex")).value();
  };

  const auto master = ibe::MasterKey::from_text(text("ibe-master-key"));
  const auto key = ibe::UserKey::from_text(text("ibe-user-key"));
  const auto parameters = ibe::Parameters::from_text(text("ibe-parameters"));
  CHECK(master.parameters().encode() == parameters.encode());
  CHECK(master.extract("alice@example.org").encode() == key.encode());
  CHECK(opened_file(key, text("ibe-file.age")) == "sample");
  CHECK(text_of(key.decrypt(bytes("ibe-message"))) == "sample");
  CHECK(hess::Verifier(parameters, key.identity()).verify("sample", bytes("hess-signature")));

  const auto signature = bls::Signature::from_text(text("bls-signature"));
  const auto signer = bls::SecretKey::from_text(text("bls-secret-key"));
  CHECK(signer.sign("sample").encode() == signature.encode());
  CHECK(bls::PublicKey::from_text(text("bls-public-key")).verify("sample", signature));
  const auto share = bls::KeyShare::from_text(text("bls-key-share")).sign("sample");
  CHECK(share.signature.encode() == signature.encode());
  CHECK(bls::combine(std::array{share}).encode() == signature.encode());
  std::istringstream streamed("sample");
  CHECK(signer.sign(streamed).encode() == signature.encode());
  for (const char* name : {"bls-signature-basic", "bls-signature-augmented"}) {
    const auto other = bls::Signature::from_text(text(name));
    CHECK(bls::SecretKey::decode(other.suite(), signer.encode())
              .public_key()
              .verify("sample", other));
  }

  const auto w = bbs::PublicKey::from_text(text("bbs-public-key"));
  const bbs::Scheme scheme(w.curve(), 2);
  CHECK(text_of(scheme.sign(bbs::SecretKey::from_text(text("bbs-secret-key")), {"a", "b"})) ==
        text_of(bytes("bbs-signature")));
  CHECK(scheme.verify_proof(w, bytes("bbs-proof"), {"b"}, {.indexes = {1}}));
}

TEST_CASE("Stored keys, ciphertexts, signatures and profiles open", "[protocols]") {
  for (const char* curve : {"bls12-381", "bn446"}) {
    if (!lacks_curve(curve)) check_samples(curve);
  }
  CHECK(Profile::from_text(sample("profile")).to_text().find("\ncurve bls12-381 adx\n") !=
        std::string::npos);
}

TEST_CASE("Stored shares, partial keys and keys for age open", "[protocols]") {
  if (lacks_curve("bls12-381")) return;
  const auto text = [](const std::string& name) { return sample("bls12-381/" + name); };
  const auto last_line = [&](const std::string& name) {
    return std::string(detail::text_lines(text(name)).back().text);
  };
  const auto key = ibe::UserKey::from_text(text("ibe-user-key"));
  const auto share = ibe::KeyShare::from_text(text("ibe-key-share"));
  const std::array parts{ibe::PartialKey::from_text(text("ibe-partial-key")),
                         share.extract("alice@example.org")};
  CHECK(combine(key.parameters(), "alice@example.org", parts).encode() == key.encode());
  CHECK(opened_file(key, text("ibe-file-for-two.age")) == "sample");

  const auto recipient = detail::AgeRecipient::from_text(last_line("age-recipient.txt"));
  CHECK(recipient.parameters.to_text() == text("ibe-parameters"));
  CHECK(text_of(recipient.identity) == "alice@example.org");
  CHECK(detail::AgeIdentity::from_text(last_line("age-identity.txt")).key.to_text() ==
        key.to_text());
}

TEST_CASE("A stored timelock file opens", "[protocols]") {
  if (lacks_curve("bls12-381")) return;
  const auto signature = detail::read_hex(sample("bls12-381/quicknet-round-1000.hex")).value();
  CHECK(through(sample("bls12-381/timelock-file.age"), [&](std::istream& in, std::ostream& out) {
          timelock::Chain::quicknet().decrypt_file(signature, in, out);
        }) == "sample");
}

TEST_CASE("A key file reads as people save it, and says what is wrong with it", "[protocols]") {
  const auto master = ibe::MasterKey::generate({}, Group::g1, Seeded());
  const std::string text(master.extract("id").to_text());
  const auto read = [](const std::string& saved) {
    return std::string(ibe::UserKey::from_text(saved).to_text());
  };
  std::string upper = text;
  for (char& c : upper) c = static_cast<char>(std::toupper(c));
  CHECK(read(upper) == text);
  CHECK(read("\xef\xbb\xbf# mine\r\n" + replaced(replaced(text, "\n", " \r\n\r\n"), " ", "\t ")) ==
        text);
  CHECK(read(text.substr(0, text.find("check"))) == text);

  CHECK_REFUSES(read(master.parameters().to_text()), "this one is of kind 'ibe-parameters'");
  CHECK_REFUSES(read("age-encryption.org/v1\n"), "is a ciphertext");
  CHECK_REFUSES(read(replaced(text, "key 1", "key 2")), "format version '2'");
  CHECK_REFUSES(read(replaced(text, "curve ", "curve x")), "no curve 'x");
  CHECK_REFUSES(read(replaced(text, "identity 6964", "identity 6965")), "is damaged");
  CHECK_REFUSES(read(replaced(text, "secret ", "secret x")), "line 6: expected whole bytes in hex");
  CHECK_REFUSES(read(text.substr(0, text.find("secret"))), "no field 'secret'");
  CHECK_REFUSES(read(text + "owner me"), "no such field");
  const std::string secret = text.substr(text.find("secret ") + 7, 12);
  for (const char* gap : {"secret\n", "", "secret secret "})
    CHECK(refusal([&] { read(replaced(text, "secret ", gap)); }).find(secret) == std::string::npos);
}

}  // namespace
}  // namespace pairex::test
