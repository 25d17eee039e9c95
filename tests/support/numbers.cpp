#include "tests/support/numbers.hpp"

#include <concepts>
#include <stdexcept>
#include <string>

namespace pairex::test {
namespace {

/// Where the digit of weight 2^(i bits) stands among `size`.
template <std::unsigned_integral Digit>
std::size_t place(std::size_t i, std::size_t size) {
  return sizeof(Digit) == 1 ? size - 1 - i : i;
}

template <std::unsigned_integral Digit>
std::vector<Digit> to_digits(const Integers& list, std::size_t size) {
  const Integer mask = power_of_two(8 * sizeof(Digit)) - 1;
  std::vector<Digit> digits(list.size() * size);
  for (std::size_t entry = 0; entry < list.size(); ++entry) {
    Integer rest = list[entry];
    for (std::size_t i = 0; i < size; ++i, rest >>= 8 * sizeof(Digit)) {
      digits[entry * size + place<Digit>(i, size)] = static_cast<Digit>(rest & mask);
    }
    if (rest != 0) throw std::range_error("a number does not fit");
  }
  return digits;
}

template <std::unsigned_integral Digit>
Integer join(std::span<const Digit> digits) {
  Integer n = 0;
  for (std::size_t i = digits.size(); i-- > 0;) {
    n = (n << 8 * sizeof(Digit)) + digits[place<Digit>(i, digits.size())];
  }
  return n;
}

template <std::unsigned_integral Digit>
Integers join_each(std::span<const Digit> digits, std::size_t size) {
  if (digits.size() % size != 0) throw std::length_error("a number is cut short");
  Integers list;
  for (std::size_t i = 0; i < digits.size(); i += size)
    list.push_back(join(digits.subspan(i, size)));
  return list;
}

}  // namespace

Integer power_of_two(std::size_t exponent) { return Integer(1) << exponent; }

std::size_t byte_length(const Integer& n) { return (reference::bit_length(n) + 7) / 8; }

SecretBytes to_bytes(const Integers& list, std::size_t size) {
  const auto digits = to_digits<std::uint8_t>(list, size);
  return {digits.begin(), digits.end()};
}

std::vector<std::uint64_t> to_words(const Integers& list, std::size_t size) {
  return to_digits<std::uint64_t>(list, size);
}

Integers from_bytes(std::span<const std::uint8_t> bytes, std::size_t size) {
  return join_each(bytes, size);
}

Integers from_words(std::span<const std::uint64_t> words, std::size_t size) {
  return join_each(words, size);
}

Integer from_bytes(std::span<const std::uint8_t> bytes) { return join(bytes); }

Integer from_words(std::span<const std::uint64_t> words) { return join(words); }

SecretBytes from_hex(std::string_view digits) {
  if (digits.empty()) return {};
  return to_bytes({Integer("0x" + std::string(digits))}, digits.size() / 2);
}

Integer horner(const Integers& f, const Integer& x, const Integer& r) {
  Integer value = 0;
  for (std::size_t i = f.size(); i-- > 0;) value = (value * x + f[i]) % r;
  return (value + r) % r;
}

Integers edges_below(const Integer& bound) {
  Integers edges{0, 1, 2, bound / 2, bound / 2 + 1, bound - 2, bound - 1};
  for (Integer& edge : edges) edge = reference::mod(edge, bound);
  return edges;
}

Integer Random::below(const Integer& bound) {
  Integer n = engine_();
  for (unsigned bits = 0; bits < reference::bit_length(bound); bits += 64) n = n << 64 | engine_();
  return n % bound;
}

Integer Random::streaky_below(const Integer& bound) {
  const unsigned bits = reference::bit_length(bound);
  Integer n = 0;
  for (int flips = 0; flips < 4; ++flips) {
    const auto position = static_cast<std::size_t>(engine_() % (bits + 1));
    n ^= power_of_two(engine_() % 2 == 0 ? position : position / 64 * 64) - 1;
  }
  return n % bound;
}

Integers Random::operands_below(const Integer& bound, std::size_t count) {
  Integers operands = edges_below(bound);
  for (std::size_t i = 0; i < count; ++i) {
    operands.push_back(i % 2 == 0 ? below(bound) : streaky_below(bound));
  }
  return operands;
}

reference::Element Random::element(const reference::Field& field) {
  Integers coefficients(field.degree());
  for (Integer& c : coefficients) c = below(field.characteristic());
  return field.element(coefficients);
}

}  // namespace pairex::test
