// The loops and their tables, on a group whose logarithms are plain: the integers modulo 2^64.
#include "glv_gls/power.hpp"

#include <array>
#include <random>

#include "glv_gls/public_power.hpp"
#include "tests/catch.hpp"

namespace pairex::test {
namespace {

using detail::Word;

struct Residue {
  Word value;

  friend void tighten(Residue& /*residue*/) {}
  friend void assign_if(detail::Mask condition, Residue& target, const Residue& source) {
    assign_if(condition, target.value, source.value);
  }
};

struct Addition {
  using Element = Residue;
  static Residue identity() { return {0}; }
  static Residue inverse(Residue a) { return {0 - a.value}; }
  static Residue combine(Residue a, Residue b) { return {a.value + b.value}; }
  static Residue twice(Residue a) { return {2 * a.value}; }
};

template <std::size_t Dimension, std::size_t Rows, std::size_t Window, std::size_t Bits>
void check_joint_power() {
  CAPTURE(Dimension, Rows, Window, Bits);
  constexpr Word most = (Word{1} << Bits) - 1;
  std::mt19937_64 random(2013);
  for (int round = 0; round < 1000; ++round) {
    std::array<Residue, Dimension> bases{};
    detail::MiniScalars<Dimension, Bits> k{};
    Word expected = 0;
    for (std::size_t i = 0; i < Dimension; ++i) {
      const std::array<Word, 5> choices{0, 1, most - 1, most, random() & most};
      k.magnitudes[i][0] = choices[random() % choices.size()];
      k.sign_bits[i] = random() % 2;
      bases[i].value = random() | 1;
      expected += (1 - 2 * k.sign_bits[i]) * k.magnitudes[i][0] * bases[i].value;
    }
    CAPTURE(k.magnitudes, k.sign_bits);
    REQUIRE(detail::joint_power<Addition, Rows, Window>(bases, k).value == expected);
  }
}

TEST_CASE("The joint loop gives the plain sum, for every shape of table", "[glv_gls]") {
  check_joint_power<1, 1, 5, 20>();
  check_joint_power<2, 2, 1, 63>();
  check_joint_power<2, 2, 2, 8>();
  check_joint_power<2, 2, 3, 8>();
  check_joint_power<4, 4, 1, 3>();
  check_joint_power<4, 2, 2, 31>();
  check_joint_power<6, 6, 1, 10>();
  check_joint_power<6, 3, 2, 10>();
  check_joint_power<8, 4, 1, 63>();
}

constexpr std::array<detail::SignedWords<1>, 4> exponents{
    {{false, {0xd201000000010000}}, {true, {0x5b6db6d5a5a5a5a7}}, {false, {0}}, {true, {3}}}};

TEST_CASE("The loop for constants gives the plain sum", "[glv_gls]") {
  const std::array<Residue, 4> bases{{{101}, {10007}, {1000003}, {100000007}}};
  CHECK(detail::public_power<Addition, exponents>(bases).value ==
        Word{0xd201000000010000} * 101 - Word{0x5b6db6d5a5a5a5a7} * 10007 - Word{3} * 100000007);
}

}  // namespace
}  // namespace pairex::test
