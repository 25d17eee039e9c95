#include "field/words/kernels.hpp"

#include <algorithm>

#include "backends/backend.hpp"
#include "core/tabulate.hpp"
#include "field/words/assembly_kernels.hpp"
#include "tests/catch.hpp"
#include "tests/support/backend_choice.hpp"
#include "tests/support/numbers.hpp"

namespace pairex::test {
namespace {

using detail::Words;
using reference::mod;

enum class Routine { add, subtract, add_wide, subtract_wide, multiply, square, reduce };

/// Runs a routine of one size modulo p.
using Runner = Integer (*)(Routine, const Integer& a, const Integer& b, const Integer& p);

template <std::size_t N>
Words<N> fixed(const Integer& n) {
  Words<N> words{};
  std::ranges::copy(to_words({n}, N), words.begin());
  return words;
}

template <detail::Kernels K, std::size_t N>
Integer run(Routine routine, const Integer& a, const Integer& b, const Integer& p) {
  const detail::Modulus<N> modulus(fixed<N>(p));
  Words<N> narrow{};
  Words<2 * N> wide{};
  narrow.fill(0x5555555555555555);
  wide.fill(0x5555555555555555);
  switch (routine) {
    case Routine::add:
      K::add(narrow, fixed<N>(a), fixed<N>(b), modulus);
      return from_words(narrow);
    case Routine::subtract:
      K::subtract(narrow, fixed<N>(a), fixed<N>(b), modulus);
      return from_words(narrow);
    case Routine::reduce:
      K::reduce(narrow, fixed<2 * N>(a), modulus);
      return from_words(narrow);
    case Routine::add_wide:
      K::add(wide, fixed<2 * N>(a), fixed<2 * N>(b), modulus);
      break;
    case Routine::subtract_wide:
      K::subtract(wide, fixed<2 * N>(a), fixed<2 * N>(b), modulus);
      break;
    case Routine::square:
      K::square(wide, fixed<N>(a));
      break;
    case Routine::multiply:
      K::multiply(wide, fixed<N>(a), fixed<N>(b));
      break;
  }
  return from_words(wide);
}

void check_narrow(Runner kernel, const Integer& p, Random& random) {
  const Integers operands = random.operands_below(p, 12);
  for (const Integer& a : operands) {
    REQUIRE(kernel(Routine::square, a, 0, p) == a * a);
    for (const Integer& b : operands) {
      CAPTURE(a, b);
      REQUIRE(kernel(Routine::add, a, b, p) == mod(a + b, p));
      REQUIRE(kernel(Routine::subtract, a, b, p) == mod(a - b, p));
      REQUIRE(kernel(Routine::multiply, a, b, p) == a * b);
    }
  }
}

void check_wide(Runner kernel, const Integer& p, const Integer& radix, Random& random) {
  const Integer bound = p * radix;
  const Integer inverse_radix = reference::inverse_mod(radix, p);
  Integers operands = random.operands_below(bound, 12);
  operands.insert(operands.end(),
                  {p, radix - 1, radix, bound - radix, bound - p, (p - 1) * (p - 1)});
  for (const Integer& a : operands) {
    CAPTURE(a);
    REQUIRE(kernel(Routine::reduce, a, 0, p) == a * inverse_radix % p);
    for (const Integer& b : operands) {
      CAPTURE(b);
      const Integer sum = mod(a + b, bound);
      REQUIRE(kernel(Routine::add_wide, a, b, p) == sum);
      REQUIRE(kernel(Routine::subtract_wide, a, b, p) == mod(a - b, bound));
      REQUIRE(kernel(Routine::reduce, sum, 0, p) == sum * inverse_radix % p);
    }
  }
}

/// The moduli need only be odd. They have no spare bit, one, or nearly a word of them.
void check_size(Runner kernel, std::size_t words) {
  Random random;
  const Integer radix = power_of_two(64 * words);
  for (const Integer& p : {radix - 1, radix / 2 + 1, radix / 2 - 1, (radix >> 62) + 1,
                           random.below(radix) | 3, random.streaky_below(radix) | 3}) {
    CAPTURE(words, p);
    check_narrow(kernel, p, random);
    check_wide(kernel, p, radix, random);
  }
}

/// Eleven words is the first size without assembly.
template <detail::Kernels K>
void check_every_size() {
  detail::for_each_index<11>(
      []<std::size_t I>(detail::Index<I>) { check_size(run<K, I + 1>, I + 1); });
}

TEST_CASE("The portable kernels are exact at every size", "[field]") {
  check_every_size<detail::PortableKernels>();
}

#ifdef PAIREX_X86_64
template <std::size_t N>
void check_pairs(const Integer& p, Random& random) {
  using K = detail::AssemblyKernelsOf<N>;
  using Narrow = std::array<typename K::Narrow, 2>;
  using Wide = std::array<typename K::Wide, 2>;
  const detail::Modulus<N> modulus(fixed<N>(p));
  const Integer bound = p << (64 * N);
  const Integers operands = random.operands_below(p, 4);
  for (const Integer& x : operands) {
    for (const Integer& y : operands) {
      const Integer z = operands[random.below(operands.size()).template convert_to<std::size_t>()];
      CAPTURE(p, x, y, z);
      const Narrow a{fixed<N>(x), fixed<N>(y)}, b{fixed<N>(z), fixed<N>(x)};
      const Wide c{fixed<2 * N>(bound - 1 - x * y), fixed<2 * N>(y * z)},
          d{c[1], fixed<2 * N>(bound - 1 - z)};
      const auto is = [](const auto& pair, const Integer& first, const Integer& second,
                         const Integer& m) {
        return from_words(pair[0]) == mod(first, m) && from_words(pair[1]) == mod(second, m);
      };
      Narrow narrow{};
      Wide wide{};
      K::add_pair(narrow.data(), a.data(), b.data(), modulus);
      REQUIRE(is(narrow, x + z, y + x, p));
      K::subtract_pair(narrow.data(), a.data(), b.data(), modulus);
      REQUIRE(is(narrow, x - z, y - x, p));
      K::add_pair(wide.data(), c.data(), d.data(), modulus);
      REQUIRE(is(wide, y * z - 1 - x * y, y * z - 1 - z, bound));
      K::subtract_pair(wide.data(), c.data(), d.data(), modulus);
      REQUIRE(is(wide, -1 - x * y - y * z, y * z + 1 + z, bound));
      if (4 * p > power_of_two(64 * N)) continue;
      const auto reduced = [&] {
        REQUIRE(std::max(from_words(wide[0]), from_words(wide[1])) < bound);
        return Narrow{fixed<N>(from_words(wide[0]) % p), fixed<N>(from_words(wide[1]) % p)};
      };
      K::square_repeatedly(narrow[0], a[0], modulus, 3);
      REQUIRE(from_words(narrow[0]) < p);
      REQUIRE((from_words(narrow[0]) << (64 * N * 7)) % p == Integer(pow(x, 8)) % p);
      K::complex_multiply(wide.data(), a.data(), b.data(), modulus);
      REQUIRE(is(reduced(), x * z - y * x, x * x + y * z, p));
      K::complex_square(wide.data(), a.data(), modulus);
      REQUIRE(is(reduced(), x * x - y * y, 2 * x * y, p));
    }
  }
}

void check_adx_kernels() {
  check_every_size<detail::AssemblyKernels>();
  detail::for_each_index<9>([]<std::size_t I>(detail::Index<I>) {
    Random random;
    const Integer radix = power_of_two(64 * (I + 2));
    for (const Integer& p : {radix - 1, radix / 4 - 1, random.streaky_below(radix / 4) | 3})
      check_pairs<I + 2>(p, random);
  });
}

TEST_CASE("The ADX kernels are exact at every size", "[field]") {
  if (!is_available(Backend::adx)) {
    report_skip("this CPU has no ADX");
    return;
  }
  const BackendChoice choice(Backend::adx);
  check_adx_kernels();
}

TEST_CASE("The fallbacks of the ADX kernels are exact at every size", "[field]") {
  const BackendChoice choice(Backend::portable);
  check_adx_kernels();
}
#endif

}  // namespace
}  // namespace pairex::test
