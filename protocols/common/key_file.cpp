#include "protocols/common/key_file.hpp"

#include "core/big_endian.hpp"

namespace pairex::detail::inline protocols {

void KeyChecksum::add(ByteView value) { append(values_, {big_endian<4>(value.size()), value}); }

SecretBytes KeyChecksum::value() const {
  const SecretBytes digest = sha256({values_});
  return {digest.begin(), digest.begin() + 4};
}

KeyWriter::KeyWriter(std::string_view kind, AnyCurve curve)
    : text_(heading(kind)), checksum_(kind) {
  word("curve", curve.name());
}

KeyWriter& KeyWriter::word(std::string_view name, std::string_view value) {
  checksum_.add(value);
  text_.append(name).append(" ").append(value).append("\n");
  return *this;
}

KeyWriter& KeyWriter::group(std::string_view name, Group value) {
  return word(name, group_keywords.at(static_cast<std::size_t>(value)));
}

KeyWriter& KeyWriter::bytes(std::string_view name, ByteView value) {
  checksum_.add(value);
  text_.append(name).append(value.empty() ? "" : " ").append(to_hex(value)).append("\n");
  return *this;
}

SecretText KeyWriter::finish() { return bytes("check", checksum_.value()).text_; }

}  // namespace pairex::detail::inline protocols
