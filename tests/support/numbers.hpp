// Reference integers: their conversions, and seeded supplies of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <string_view>
#include <vector>

#include "core/secret.hpp"
#include "tools/reference/field.hpp"
#include "tools/reference/integer.hpp"

namespace pairex::test {

using reference::Integer;
using Integers = std::vector<Integer>;

Integer power_of_two(std::size_t exponent);

/// How many bytes it takes to write n.
std::size_t byte_length(const Integer& n);

// Bytes are big-endian and words little-endian. A list is its numbers end to end, each of `size`
// bytes or words; one that does not fit throws.
SecretBytes to_bytes(const Integers& list, std::size_t size);
std::vector<std::uint64_t> to_words(const Integers& list, std::size_t size);
Integers from_bytes(std::span<const std::uint8_t> bytes, std::size_t size);
Integers from_words(std::span<const std::uint64_t> words, std::size_t size);
Integer from_bytes(std::span<const std::uint8_t> bytes);
Integer from_words(std::span<const std::uint64_t> words);

SecretBytes from_hex(std::string_view digits);

/// f(x) modulo r, with the constant term first.
Integer horner(const Integers& f, const Integer& x, const Integer& r);

/// The least, middle and greatest values below `bound`.
Integers edges_below(const Integer& bound);

/// Gives the same values in every run.
class Random {
 public:
  Integer below(const Integer& bound);
  /// Long runs of ones and zeros, which carry far.
  Integer streaky_below(const Integer& bound);
  /// The edges, and then `count` values that are in turn uniform and streaky.
  Integers operands_below(const Integer& bound, std::size_t count);
  reference::Element element(const reference::Field& field);

 private:
  std::mt19937_64 engine_{2013};
};

}  // namespace pairex::test
