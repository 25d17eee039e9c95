#include "protocols/age/bech32.hpp"

#include <array>

#include "core/mask.hpp"
#include "core/scrub.hpp"
#include "core/text_file.hpp"

namespace pairex::detail::inline protocols::age {
namespace {

constexpr std::size_t checksum_digits = 6;

/// The 32 digits, in the letter case of the prefix.
ByteView alphabet_for(std::string_view prefix) {
  if (lower_case(prefix) == prefix) return "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
  return "QPZRY9X8GF2TVDW0S3JN54KHCE6MUA7L";
}

/// Cuts a string of values of `from` bits into values of `to` bits, and pads the last with zeros.
SecretBytes regrouped(ByteView values, unsigned from, unsigned to) {
  SecretBytes groups;
  Word held = 0;
  unsigned bits = 0;
  const auto put = [&](Word group) {
    groups.push_back(static_cast<std::uint8_t>(group & ((Word{1} << to) - 1)));
  };
  for (const Word value : values) {
    held = held << from | value;
    for (bits += from; bits >= to; bits -= to) put(held >> (bits - to));
  }
  if (bits > 0) put(held << (to - bits));
  return groups;
}

/// The prefix and the digits are a polynomial over GF(32). This is its remainder modulo the
/// generator of the BCH code, which is 1 for a valid string.
Word checksum_residue(std::string_view prefix, ByteView digits) {
  // The generator without its leading term, times 1, 2, 4, 8 and 16.
  constexpr std::array<Word, 5> multiples{0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd,
                                          0x2a1462b3};
  Word residue = 1;
  const auto shift_in = [&](Word digit) {
    const Word leading = residue >> 25;
    residue = (residue & 0x1ffffff) << 5 ^ digit;
    for (std::size_t i = 0; i < multiples.size(); ++i)
      residue ^= Mask::from_bit(leading >> i & 1).bits() & multiples[i];
  };
  const std::string name = lower_case(prefix.substr(0, prefix.size() - 1));
  for (const Word c : ByteView(name)) shift_in(c >> 5);
  shift_in(0);
  for (const Word c : ByteView(name)) shift_in(c & 31);
  for (const Word digit : digits) shift_in(digit);
  return residue;
}

}  // namespace

SecretText to_bech32(std::string_view prefix, ByteView bytes) {
  const ScrubOnExit scrubbed;
  SecretBytes digits = regrouped(bytes, 8, 5);
  digits.resize(digits.size() + checksum_digits);
  const Word checksum = checksum_residue(prefix, digits) ^ 1;
  for (std::size_t i = 0; i < checksum_digits; ++i)
    digits[digits.size() - 1 - i] = static_cast<std::uint8_t>(checksum >> 5 * i & 31);

  const ByteView alphabet = alphabet_for(prefix);
  SecretText text(prefix);
  for (const Word digit : digits) {
    Word c = 0;
    for (std::size_t i = 0; i < alphabet.size(); ++i)
      assign_if(Mask::is_zero(digit ^ i), c, alphabet[i]);
    text += static_cast<char>(c);
  }
  return text;
}

bool has_prefix(std::string_view text, std::string_view prefix) {
  if (text.size() < prefix.size()) return false;
  Word difference = 0;
  for (std::size_t i = 0; i < prefix.size(); ++i) {
    const bool is_letter = (prefix[i] | 0x20) >= 'a' && (prefix[i] | 0x20) <= 'z';
    difference |= static_cast<Word>(text[i] ^ prefix[i]) & (is_letter ? 0xdf : 0xff);
  }
  return Mask::is_zero(difference).declassify();  // a verdict
}

std::optional<SecretBytes> from_bech32(std::string_view prefix, std::string_view text) {
  const ScrubOnExit scrubbed;
  if (!has_prefix(text, prefix) || text.size() < prefix.size() + checksum_digits) return {};
  const std::string_view given = text.substr(0, prefix.size());
  const bool has_lower_case =
      given.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string_view::npos;
  if (has_lower_case && given != lower_case(given)) return {};

  const ByteView alphabet = alphabet_for(given);
  SecretBytes digits;
  Mask is_valid = Mask::from_bit(1);
  for (const Word c : ByteView(text).subspan(prefix.size())) {
    Word digit = alphabet.size();
    for (std::size_t i = 0; i < alphabet.size(); ++i)
      assign_if(Mask::is_zero(c ^ alphabet[i]), digit, i);
    is_valid = is_valid & Mask::is_zero(digit >> 5);
    digits.push_back(static_cast<std::uint8_t>(digit & 31));
  }
  is_valid = is_valid & Mask::is_zero(checksum_residue(prefix, digits) ^ 1);

  digits.resize(digits.size() - checksum_digits);
  SecretBytes bytes = regrouped(digits, 5, 8);
  const std::size_t padding_bits = 5 * digits.size() % 8;
  if (padding_bits > 0) {
    is_valid = is_valid & Mask::is_zero(bytes.back());
    bytes.pop_back();
  }
  if (padding_bits >= 5 || !is_valid.declassify()) return {};  // a verdict
  return bytes;
}

}  // namespace pairex::detail::inline protocols::age
