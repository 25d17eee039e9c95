// Digits are read back by their definitions.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "recoding/columns.hpp"
#include "recoding/naf.hpp"
#include "tests/catch.hpp"
#include "tests/support/numbers.hpp"

namespace pairex::test {
namespace {

constexpr std::size_t size = 3;
using Number = detail::Words<size>;

Number fixed(const Integer& n) {
  Number words{};
  std::ranges::copy(to_words({n}, size), words.begin());
  return words;
}

/// Shifts the columns of one digit into the numbers that have been spelt so far.
void append_digit(Integers& numbers, detail::Digit digit, std::size_t window) {
  std::size_t unread = numbers.size() * window - 1;
  REQUIRE(digit.index >> unread == 0);
  const auto next_bit = [&] { return (digit.index >> --unread & 1) != 0; };
  int sign = digit.negative.declassify() ? -1 : 1;
  for (std::size_t column = 0; column < window; ++column) {
    if (column > 0 && next_bit()) sign = -sign;
    numbers[0] = 2 * numbers[0] + sign;
    for (std::size_t j = numbers.size() - 1; j > 0; --j) {
      numbers[j] = 2 * numbers[j] + (next_bit() ? sign : 0);
    }
  }
}

template <std::size_t Rows, std::size_t Bits, std::size_t Window>
void check_columns() {
  CAPTURE(Rows, Bits, Window);
  const Integers operands = Random().operands_below(power_of_two(Bits), 20);
  const std::size_t count = operands.size();
  for (std::size_t round = 0; round < count * count; ++round) {
    Integers numbers(Rows);
    std::array<Number, Rows> words{};
    for (std::size_t j = 0; j < Rows; ++j) {
      numbers[j] = operands[(round + j * (round / count)) % count];
      words[j] = fixed(numbers[j]);
    }
    constexpr std::size_t digits = Bits / Window + 1;
    const detail::Mask was_even = detail::align_signs<size>(words, digits * Window);
    Integers spelt(Rows);
    for (std::size_t i = digits; i-- > 0;) {
      append_digit(spelt, detail::read_columns<size>(words, i * Window, Window), Window);
    }
    REQUIRE(was_even.declassify() == (numbers[0] % 2 == 0));
    numbers[0] |= 1;
    REQUIRE(spelt == numbers);
  }
}

TEST_CASE("Sign-aligned columns spell their numbers, at and around word boundaries", "[recoding]") {
  check_columns<1, 130, 5>();
  check_columns<2, 4, 2>();
  check_columns<2, 127, 2>();
  check_columns<2, 128, 2>();
  check_columns<2, 127, 3>();
  check_columns<3, 64, 2>();
  check_columns<4, 63, 1>();
  check_columns<4, 64, 1>();
  check_columns<4, 65, 1>();
  check_columns<6, 62, 1>();
}

void check_naf(const Integer& n, std::size_t width) {
  CAPTURE(n, width);
  const auto naf = detail::naf_vartime(detail::SignedWords<size>{n < 0, fixed(abs(n))}, width);
  Integer spelt = 0;
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < naf.digits.size(); ++i) {
    if (naf.digits[i] == 0) continue;
    REQUIRE(naf.digits[i] % 2 != 0);
    REQUIRE(std::abs(naf.digits[i]) < 1 << (width - 1));
    const bool is_leading_three = width == 2 && i + 1 == naf.length;
    if (!positions.empty() && !is_leading_three) REQUIRE(i - positions.back() >= width);
    positions.push_back(i);
    spelt += power_of_two(i) * naf.digits[i];
  }
  REQUIRE(spelt == n);
  REQUIRE(naf.weight == positions.size());
  REQUIRE(naf.length == (positions.empty() ? 0 : positions.back() + 1));
}

TEST_CASE("Non-adjacent forms are sparse and spell their integers", "[recoding]") {
  Integers integers = Random().operands_below(power_of_two(64 * size), 50);
  for (int n = 3; n < 600; ++n) integers.emplace_back(n);
  for (std::size_t width = 2; width <= 8; ++width) {
    for (const Integer& n : integers) {
      check_naf(n, width);
      check_naf(-n, width);
    }
  }
}

}  // namespace
}  // namespace pairex::test
