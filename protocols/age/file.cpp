#include "protocols/age/file.hpp"

#include <sodium.h>

#include <optional>

#include "core/big_endian.hpp"
#include "core/error.hpp"
#include "core/scrub.hpp"
#include "protocols/age/armor.hpp"
#include "protocols/common/bytes.hpp"
#include "protocols/common/streams.hpp"

namespace pairex::detail::inline protocols::age {
namespace {

constexpr std::size_t chunk_size = 65536, tag_size = crypto_aead_chacha20poly1305_ietf_ABYTES;
using Salt = std::array<std::uint8_t, 16>;

/// Seals and opens the chunks of one file.
class Chunks {
 public:
  Chunks(ByteView file_key, const Salt& salt) : key_(hkdf_sha256(salt, file_key, "payload", 32)) {
    start_sodium();
  }

  void seal(std::uint8_t* sealed, ByteView plain, std::uint64_t index, bool is_last) const {
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, nullptr, plain.data(), plain.size(), nullptr,
                                              0, nullptr, nonce(index, is_last).data(),
                                              key_.data());
    scrub(sodium_stack);
  }

  bool open(std::uint8_t* plain, ByteView sealed, std::uint64_t index, bool is_last) const {
    const int verdict = crypto_aead_chacha20poly1305_ietf_decrypt(
        plain, nullptr, nullptr, sealed.data(), sealed.size(), nullptr, 0,
        nonce(index, is_last).data(), key_.data());
    scrub(sodium_stack);
    return is_accepted(verdict);
  }

 private:
  static std::array<std::uint8_t, 12> nonce(std::uint64_t index, bool is_last) {
    return big_endian<12>(index << 8 | (is_last ? 1 : 0));
  }

  SecretBytes key_;
};

void seal_payload(std::streambuf& in, std::streambuf& out, ByteView file_key, const Salt& salt) {
  write(out, salt);
  const Chunks chunks(file_key, salt);
  SecretBytes plain(chunk_size);
  std::vector<std::uint8_t> sealed(chunk_size + tag_size);
  bool is_last = false;
  for (std::uint64_t index = 0; !is_last; ++index) {
    const std::size_t size = read(in, plain);
    is_last = size < chunk_size || in.sgetc() == end_of_file;
    chunks.seal(sealed.data(), std::span(plain).first(size), index, is_last);
    write(out, std::span(sealed).first(size + tag_size));
  }
}

void open_payload(std::streambuf& in, std::streambuf& out, ByteView file_key) {
  const char* cut = "the key is right, but the file is cut short";
  Salt salt{};
  if (read(in, salt) < salt.size()) throw Error(cut);
  const Chunks chunks(file_key, salt);
  SecretBytes plain(chunk_size);
  std::vector<std::uint8_t> buffer(chunk_size + tag_size);
  bool is_last = false;
  for (std::uint64_t index = 0; !is_last; ++index) {
    const ByteView sealed = std::span(buffer).first(read(in, buffer));
    is_last = sealed.size() < buffer.size() || in.sgetc() == end_of_file;
    if (sealed.size() < tag_size + (index > 0 ? 1 : 0)) throw Error(cut);
    if (!chunks.open(plain.data(), sealed, index, is_last)) {
      if (chunks.open(plain.data(), sealed, index, !is_last))
        throw Error(is_last ? cut : "the key is right, but more bytes follow the end of the file");
      throw Error("the key is right, but the file is damaged" +
                  std::string(is_last ? " or cut short" : "") + " after " +
                  std::to_string(index * chunk_size) + " bytes of plaintext");
    }
    write(out, std::span(plain).first(sealed.size() - tag_size));
  }
}

/// The bytes of a file, without its armour if it has any.
class BinaryInput {
 public:
  explicit BinaryInput(std::istream& in) : input_(in) {}

  /// Call this once.
  std::streambuf& open() {
    std::streambuf& bare = input_;
    if (bare.sgetc() == end_of_file) throw Error("the input is empty");
    return bare.sgetc() == 'a' ? bare : armor_.emplace(bare);
  }

 private:
  CheckedInput input_;
  std::optional<ArmorReader> armor_;
};

}  // namespace

void encrypt(std::istream& in, std::ostream& out, bool is_armored, const Wrap& wrap,
             const Randomness& randomness) {
  SecretBytes file_key(file_key_size);
  randomness(file_key);
  const std::vector<Stanza> stanzas = wrap(file_key);
  Salt salt{};
  randomness(salt);
  CheckedInput source(in);
  std::streambuf& bare = output_buffer(out);
  std::optional<ArmorWriter> armor;
  std::streambuf& sink = is_armored ? armor.emplace(bare) : bare;
  write_header(sink, stanzas, file_key);
  seal_payload(source, sink, file_key, salt);
  if (armor) armor->finish();
  flush(bare);
}

Header read_header(std::istream& in) { return Header::read(BinaryInput(in).open()); }

void decrypt(std::istream& in, std::ostream& out, const Unwrap& unwrap) {
  BinaryInput input(in);
  std::streambuf& sink = output_buffer(out);
  std::streambuf& source = input.open();
  const Header header = Header::read(source);
  const SecretBytes file_key = unwrap(header.stanzas);
  if (!header.is_authentic(file_key))
    throw Error("the key is right, but the header is damaged: its MAC does not match");
  open_payload(source, sink, file_key);
  flush(sink);
}

}  // namespace pairex::detail::inline protocols::age
