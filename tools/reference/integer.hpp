// Integers of any size. Nothing in pairex::reference is constant-time.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <cstddef>
#include <string>
#include <string_view>

namespace pairex::reference {

/// `cpp_int` without expression templates, so that `auto` is safe.
using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

/// The residue in [0, modulus).
Integer mod(const Integer& n, const Integer& modulus);

/// Throws std::domain_error where there is no inverse.
Integer inverse_mod(const Integer& n, const Integer& modulus);

/// The integer nearest to the quotient, halves going up.
Integer rounded_quotient(const Integer& numerator, const Integer& denominator);

/// Of |n|; zero has no bits.
unsigned bit_length(const Integer& n);

/// Miller-Rabin; a composite passes with probability under 2^-64.
bool is_prime(const Integer& n);

/// The lower-case digits of |n|, with no prefix.
std::string hex_digits(const Integer& n);

/// Reads a signed sum of decimal or 0x numbers and their powers, such as "-2^62 - 2^55 - 1".
/// Throws Refusal for anything else, and for a term of more than 4096 bits.
Integer parse_integer(std::string_view text);

}  // namespace pairex::reference
