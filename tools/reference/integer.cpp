#include "tools/reference/integer.hpp"

#include <algorithm>
#include <boost/multiprecision/miller_rabin.hpp>
#include <cctype>
#include <random>
#include <stdexcept>
#include <utility>

#include "tools/reference/refusal.hpp"

namespace pairex::reference {
namespace {

constexpr unsigned max_term_bits = 4096;

/// sum = [sign] term {sign term}, term = number ["^" number].
class SumParser {
 public:
  explicit SumParser(std::string_view text) : text_(text), rest_(text) {}

  Integer sum() {
    Integer total = 0;
    bool first = true;
    do {
      const bool negative = accept("-");
      if (!negative && !accept("+") && !first) refuse_syntax();
      total += negative ? -term() : term();
      first = false;
      skip_spaces();
    } while (!rest_.empty());
    return total;
  }

 private:
  Integer term() {
    Integer base = number();
    if (!accept("^")) return base;
    const Integer exponent = number();
    if (exponent > max_term_bits) refuse_size();
    Integer power = 1;
    for (unsigned i = 0; i < exponent; ++i) power = bounded(power * base);
    return power;
  }

  Integer number() {
    const unsigned radix = accept("0x") || accept("0X") ? 16 : 10;
    const std::string_view digits = std::string_view("0123456789abcdef").substr(0, radix);
    const std::size_t length_before = rest_.size();
    Integer value = 0;
    for (; !rest_.empty(); rest_.remove_prefix(1)) {
      const auto letter = static_cast<char>(std::tolower(static_cast<unsigned char>(rest_[0])));
      const std::size_t digit = digits.find(letter);
      if (digit == std::string_view::npos) break;
      value = bounded(value * radix + digit);
    }
    if (rest_.size() == length_before) refuse_syntax();
    return value;
  }

  bool accept(std::string_view token) {
    skip_spaces();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

  static Integer bounded(Integer n) {
    if (bit_length(n) > max_term_bits) refuse_size();
    return n;
  }

  [[noreturn]] static void refuse_size() {
    throw Refusal("a term is too large: the limit is {} bits", max_term_bits);
  }

  [[noreturn]] void refuse_syntax() const {
    throw Refusal("\"{}\" is not an integer: write decimal, 0x hex, or a sum such as -2^62-2^55-1",
                  text_);
  }

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace

Integer mod(const Integer& n, const Integer& modulus) {
  const Integer remainder = n % modulus;
  return remainder < 0 ? remainder + modulus : remainder;
}

Integer inverse_mod(const Integer& n, const Integer& modulus) {
  // Euclid's algorithm, keeping a = u n and b = v n modulo the modulus.
  Integer a = modulus, u = 0;
  Integer b = mod(n, modulus), v = 1;
  Integer quotient, remainder;
  while (b != 0) {
    divide_qr(a, b, quotient, remainder);
    u -= quotient * v;
    a.swap(b);
    b.swap(remainder);
    u.swap(v);
  }
  if (a != 1) throw std::domain_error("no inverse exists");
  return mod(u, modulus);
}

Integer rounded_quotient(const Integer& numerator, const Integer& denominator) {
  if (denominator < 0) return rounded_quotient(-numerator, -denominator);
  const Integer raised = numerator + denominator / 2;
  return (raised - mod(raised, denominator)) / denominator;
}

unsigned bit_length(const Integer& n) {
  return n == 0 ? 0 : static_cast<unsigned>(msb(abs(n))) + 1;
}

bool is_prime(const Integer& n) {
  std::mt19937_64 witnesses;
  return n > 1 && boost::multiprecision::miller_rabin_test(n, 32, witnesses);
}

std::string hex_digits(const Integer& n) {
  std::string digits = abs(n).str(0, std::ios_base::hex);
  for (char& digit : digits) digit = static_cast<char>(std::tolower(digit));
  return digits;
}

Integer parse_integer(std::string_view text) { return SumParser(text).sum(); }

}  // namespace pairex::reference
