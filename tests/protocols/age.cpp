#include <sodium.h>

#include <bit>

#include "protocols/age/base64.hpp"
#include "protocols/age/bech32.hpp"
#include "protocols/age/file.hpp"
#include "protocols/common/bytes.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

namespace age = detail::age;

struct Mailbox {
  ibe::MasterKey master = ibe::MasterKey::generate({}, {}, Seeded());
  ibe::UserKey key = master.extract("id");

  [[nodiscard]] std::string seal(const std::string& plain, FileForm form = FileForm::binary) const {
    return through(plain, [&](std::istream& in, std::ostream& out) {
      ibe::Sender(master.parameters(), "id").encrypt_file(in, out, form, Seeded());
    });
  }
};

TEST_CASE("Files of any length come back, in both forms", "[protocols]") {
  const Mailbox box;
  for (const FileForm form : {FileForm::binary, FileForm::armored}) {
    for (const std::size_t size : {65535U, 65536U, 65537U, 131072U})
      CHECK(opened_file(box.key, box.seal(counting(size), form)) == counting(size));
    for (std::size_t size = 0; size <= 48; ++size)
      CHECK(opened_file(box.key, box.seal(counting(size), form)) == counting(size));
  }
}

TEST_CASE("Changing any one byte of a file, or cutting it anywhere, makes it fail", "[protocols]") {
  const Mailbox box;
  const std::string file = box.seal("small");
  std::size_t opened = 0;
  const auto attempt = [&](const std::string& bytes) {
    opened += refusal([&] { opened_file(box.key, bytes); }).empty() ? 1U : 0U;
  };
  for (std::size_t i = 0; i < file.size(); ++i) {
    attempt(file.substr(0, i));
    for (unsigned change = 1; change < 256; ++change) {
      // Every value, where the text allows lenient readings; elsewhere, each bit.
      const bool is_delicate =
          file[i] == '/' || file[i] == ' ' || file[i] == '\n' || file[i + 1] == '\n';
      if (!is_delicate && !std::has_single_bit(change)) continue;
      std::string changed = file;
      changed[i] = static_cast<char>(static_cast<unsigned char>(changed[i]) ^ change);
      attempt(changed);
    }
  }
  CHECK(opened == 0);
  attempt(file);
  CHECK(opened == 1);
}

TEST_CASE("A file that does not open says what is known", "[protocols]") {
  const Mailbox box;
  const std::string file = box.seal(counting(131072)), armored = box.seal("m", FileForm::armored);
  const auto open = [&](const std::string& bytes) { return opened_file(box.key, bytes); };
  CHECK_REFUSES(opened_file(box.master.extract("other"), file), "for another identity");
  CHECK_REFUSES(open(""), "is empty");
  CHECK_REFUSES(open("hello"), "not an age file");
  CHECK_REFUSES(open(box.master.parameters().to_text()), "expected a ciphertext");
  CHECK_REFUSES(open(file.substr(0, 60)), "cut short in its header");
  CHECK_REFUSES(open(file.substr(0, file.size() - 65552)),
                "the key is right, but the file is cut short");
  CHECK_REFUSES(open(file.substr(0, file.size() - 1)), "damaged or cut short after 65536 bytes");
  CHECK_REFUSES(open(file + "x"), "more bytes follow");
  CHECK_REFUSES(open(replaced(file, "\n", "\r\n")), "changed to CRLF");
  CHECK_REFUSES(open(replaced(file, "ibe 1 ", "ibe 1 x")), "is for the curve 'x");
  CHECK_REFUSES(open(replaced(file, "pairex-ibe", "X25519")), "its first is of type 'X25519'");
  CHECK_REFUSES(open(replaced(file, "\n--- ", "\n-> more\n\n--- ")), "its MAC does not match");
  CHECK_REFUSES(open("age-encryption.org/v1\n-> " + std::string(1 << 20, 'x')), "limit of 1 MiB");
  CHECK_REFUSES(open("age-encryption.org/v1\n" + replaced(std::string(1025, '.'), ".", "-> x\n\n")),
                "1024 stanzas");
  CHECK_REFUSES(open(armored.substr(0, 200)), "no END line");
  CHECK_REFUSES(open(armored + "more"), "text follows");
  CHECK(open("\xef\xbb\xbf\r\n" + replaced(armored, "\n", " \r\n\r\n  ")) == "m");
}

// ---- Against the age program, with its own kind of recipient

using Key = std::array<std::uint8_t, 32>;

/// The 32 bytes of the Bech32 string that starts with `prefix`.
Key key_after(const std::string& text, const std::string& prefix) {
  const std::size_t start = text.find(prefix);
  const std::string line = text.substr(start, text.find('\n', start) - start);
  const SecretBytes bytes = age::from_bech32(prefix, line).value();
  CHECK(std::string(age::to_bech32(prefix, bytes)) == line);
  Key key{};
  REQUIRE(bytes.size() == key.size());
  std::ranges::copy(bytes, key.begin());
  return key;
}

SecretBytes x25519_key(const Key& secret, ByteView other, ByteView share, const Key& recipient) {
  Key shared{};
  REQUIRE(crypto_scalarmult(shared.data(), secret.data(), other.data()) == 0);
  return detail::hkdf_sha256(detail::joined({share, recipient}), shared,
                             "age-encryption.org/v1/X25519", 32);
}

bool shell(const std::string& command) {
  return std::system(command.c_str()) == 0;  // NOLINT(cert-env33-c, concurrency-mt-unsafe)
}

TEST_CASE("age opens our files, and we open its", "[protocols]") {
  const Scratch scratch;
  REQUIRE(shell("age-keygen -o identity 2>/dev/null && age-keygen -y identity >recipient"));
  const Key recipient = key_after(read_file("recipient"), "age1");
  const Key secret = key_after(read_file("identity"), "AGE-SECRET-KEY-1");
  const std::array<std::uint8_t, 12> zeros{};

  const auto wrap = [&](ByteView file_key) {
    Key ephemeral{}, share{};
    Seeded()(ephemeral);
    crypto_scalarmult_base(share.data(), ephemeral.data());
    age::Stanza stanza{{"X25519", age::to_base64(share, age::Base64::bare)}, SecretBytes(32)};
    crypto_aead_chacha20poly1305_ietf_encrypt(
        stanza.body.data(), nullptr, file_key.data(), 16, nullptr, 0, nullptr, zeros.data(),
        x25519_key(ephemeral, recipient, share, recipient).data());
    return std::vector{stanza};
  };
  const auto unwrap = [&](std::span<const age::Stanza> stanzas) {
    const auto share = age::from_base64(stanzas[0].arguments.at(1), age::Base64::bare).value();
    SecretBytes file_key(16);
    REQUIRE(crypto_aead_chacha20poly1305_ietf_decrypt(
                file_key.data(), nullptr, nullptr, stanzas[0].body.data(), 32, nullptr, 0,
                zeros.data(), x25519_key(secret, share, share, recipient).data()) == 0);
    return file_key;
  };
  for (const bool is_armored : {false, true}) {
    for (const std::size_t size : {0U, 40U, 65536U, 200000U}) {
      CAPTURE(is_armored, size);
      scratch.put("ours", through(counting(size), [&](std::istream& in, std::ostream& out) {
                    age::encrypt(in, out, is_armored, wrap, {});
                  }));
      REQUIRE(shell(std::string("age -d -i identity ours >plain && age -R recipient ") +
                    (is_armored ? "-a" : "") + " plain >theirs"));
      CHECK(read_file("plain") == counting(size));
      CHECK(through(read_file("theirs"), [&](std::istream& in, std::ostream& out) {
              age::decrypt(in, out, unwrap);
            }) == counting(size));
    }
  }
}

}  // namespace
}  // namespace pairex::test
