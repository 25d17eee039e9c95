#include "protocols/key_file.hpp"

#include <algorithm>
#include <limits>

#include "core/big_endian.hpp"
#include "core/error.hpp"

namespace pairex::detail {
namespace {

void sum(SecretBytes& summed, ByteView value) {
  append(summed, {big_endian<4>(value.size()), value});
}

SecretBytes checksum(ByteView summed) {
  const SecretBytes digest = sha256({summed});
  return {digest.begin(), digest.begin() + 4};
}

}  // namespace

KeyWriter::KeyWriter(std::string_view kind, AnyCurve curve) : text_(heading(kind)) {
  sum(summed_, kind);
  word("curve", curve.name());
}

KeyWriter& KeyWriter::word(std::string_view name, std::string_view value) {
  sum(summed_, value);
  text_.append(name).append(" ").append(value).append("\n");
  return *this;
}

KeyWriter& KeyWriter::group(std::string_view name, Group value) {
  return word(name, group_keywords.at(static_cast<std::size_t>(value)));
}

KeyWriter& KeyWriter::bytes(std::string_view name, ByteView value) {
  sum(summed_, value);
  text_.append(name).append(value.empty() ? "" : " ").append(to_hex(value)).append("\n");
  return *this;
}

SecretText KeyWriter::finish() { return bytes("check", checksum(summed_)).text_; }

KeyReader::KeyReader(std::string_view text, std::string_view kind) {
  for (TextLine line : lines_of_kind(text, kind)) {
    const std::string_view name = line.words()[0];
    constexpr std::size_t longest_name = 16;
    if (name.size() > longest_name)
      line.refuse("expected the name of a field; a value must stay on the line of its name");
    line.text.remove_prefix(line.text.find(name) + name.size());
    if (!fields_.emplace(lower_case(name), line).second) line.refuse("this field is there twice");
  }
  sum(summed_, kind);
  curve_ = AnyCurve::named(word(take("curve"), "curve"));
}

TextLine KeyReader::take(const std::string& name) {
  auto field = fields_.extract(name);
  if (field.empty()) throw Error("the file has no field " + quoted(name) + ": is it cut short?");
  return field.mapped();
}

std::string KeyReader::word(const TextLine& line, const std::string& name) {
  const auto words = line.words();
  if (words.size() != 1) line.refuse("expected one word after " + quoted(name));
  std::string value = lower_case(words[0]);
  sum(summed_, value);
  return value;
}

std::size_t KeyReader::choice(const std::string& name, std::span<const std::string_view> words) {
  const TextLine line = take(name);
  const auto found = std::ranges::find(words, word(line, name));
  if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  std::string choices;
  for (const std::string_view each : words)
    choices += (choices.empty() ? "" : " or ") + std::string(each);
  line.refuse("expected " + choices + " after " + quoted(name));
}

Group KeyReader::group(const std::string& name) {
  return static_cast<Group>(choice(name, std::span(group_keywords).first(2)));
}

std::uint32_t KeyReader::count(const std::string& name) {
  const TextLine line = take(name);
  const auto value = read_count(word(line, name));
  if (!value || *value == 0 || *value > std::numeric_limits<std::uint32_t>::max())
    line.refuse("expected a positive number after " + quoted(name));
  return static_cast<std::uint32_t>(*value);
}

SecretBytes KeyReader::bytes(const std::string& name) {
  const TextLine line = take(name);
  const auto value = read_hex(line.text);
  if (!value) line.refuse("expected whole bytes in hex after " + quoted(name));
  sum(summed_, *value);
  return *value;
}

void KeyReader::finish() {
  const SecretBytes expected = checksum(summed_);
  const bool is_whole = !has("check") || are_equal(bytes("check"), expected);
  for (const auto& [name, line] : fields_) line.refuse("a file of this kind has no such field");
  if (!is_whole) throw Error("the file is damaged: its fields do not match its 'check' line");
}

}  // namespace pairex::detail
