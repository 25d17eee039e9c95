#include "protocols/age/header.hpp"

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "protocols/age/base64.hpp"
#include "protocols/age/lines.hpp"
#include "protocols/common/bytes.hpp"

namespace pairex::detail::inline protocols::age {
namespace {

constexpr std::string_view first_line = "age-encryption.org/v1\n";
constexpr std::size_t longest_header = std::size_t{1} << 20, most_stanzas = 1024, mac_size = 32;

SecretBytes mac_of(ByteView text, ByteView file_key) {
  return hmac_sha256(hkdf_sha256({}, file_key, "header", mac_size), {text});
}

[[noreturn]] void refuse(const std::string& cause) {
  throw Error("the header is damaged: " + cause);
}

void read_first_line(std::streambuf& in) {
  const std::string line = read_line(in, first_line.size());
  if (line == first_line) return;
  if (first_line.starts_with(line)) throw Error("the file is cut short in its first line");
  if (line == "age-encryption.org/v1\r")
    refuse("its line ends were changed to CRLF; send files as binary, or with armour");
  if (line.starts_with("age-encryption.org/"))
    throw Error("the file is not of version v1 of age, or its first line is damaged");
  throw Error("the input is not an age file, or its first line is damaged");
}

/// Reads a line, appends it to `text`, and returns it without its line feed.
std::string next_line(std::streambuf& in, std::string& text) {
  std::string line = read_line(in, longest_header - text.size());
  text += line;
  if (!line.ends_with('\n')) {
    throw Error(text.size() == longest_header ? "the header is longer than the limit of 1 MiB"
                                              : "the file is cut short in its header");
  }
  line.pop_back();
  return line;
}

}  // namespace

Header Header::read(std::streambuf& in) {
  read_first_line(in);
  Header header{.stanzas = {}, .text = std::string(first_line), .mac = {}};
  std::string line;
  while ((line = next_line(in, header.text)).starts_with("-> ")) {
    if (header.stanzas.size() == most_stanzas)
      throw Error("the header has more than the limit of 1024 stanzas");
    const auto body_line = [&] { return SecretText(next_line(in, header.text)); };
    header.stanzas.push_back(Stanza::read(line.substr(3), body_line, "the header"));
  }
  if (!line.starts_with("--- ") || header.stanzas.empty()) refuse("expected a stanza or the MAC");
  header.mac = from_base64(line.substr(4), Base64::bare).value_or(header.mac);
  if (header.mac.size() != mac_size) refuse("its MAC is not 32 bytes in base64");
  header.text.erase(header.text.rfind(' '));
  return header;
}

bool Header::is_authentic(ByteView file_key) const {
  return are_equal(mac, mac_of(text, file_key));
}

void write_header(std::streambuf& out, std::span<const Stanza> stanzas, ByteView file_key) {
  SecretText text(first_line);
  for (const Stanza& stanza : stanzas) text += stanza.to_text();
  text += "---";
  write(out, text + " " + to_base64(mac_of(text, file_key), Base64::bare) + "\n");
}

void require_recipient_count(std::size_t count) {
  if (count == 0 || count > most_stanzas)
    throw Error("a file has 1 to 1024 recipients, not " + std::to_string(count));
}

std::string missing_stanza_message(std::string_view type, std::span<const Stanza> stanzas) {
  return "the file is for another kind of recipient: it has no stanza of type " + quoted(type) +
         ", and its first is of type " + quoted(stanzas[0].arguments[0]);
}

}  // namespace pairex::detail::inline protocols::age
