// check kernels          compares the Arm kernels with the portable ones, at every size
// check values CURVE     prints what scripts/test-arm compares with the answers of this machine
#include <iostream>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "field/extension.hpp"
#include "field/square_root.hpp"
#include "field/words/arm_kernels.hpp"
#include "field/words/fp.hpp"
#include "pairex.hpp"

namespace {

using namespace pairex;  // NOLINT(google-build-using-namespace)
using detail::Word;

/// With no spare bit, and with some.
template <std::size_t N, Word Top>
constexpr auto modulus =
    detail::tabulate<N>([](std::size_t i) { return i + 1 == N ? Top : ~Word{2}; });

template <int Gamma>
struct RootOf {
  static constexpr std::size_t degree = 2;
  static constexpr bool gamma_is_minus_one = Gamma == -1;
  template <int Sign, detail::Additive T>
  static T add_gamma(const T& a, const T& b) {
    return detail::add_times<Gamma * Sign>(a, b);
  }
};

template <detail::Ring T>
T through_every_kernel(const T& a, const T& b) {
  const T paired = reduce(product(a + b, a - b) - squared(b) + product(a, b));
  const auto &x = a.c[0], &y = b.c[1];
  const auto single = reduce(squared(x - y) + product(x, y) - squared(x + y));
  return paired + T{{single, square_repeatedly(x, 3)}};
}

template <const auto& P, int Gamma>
bool kernels_agree() {
  using Arm = detail::Extension<detail::Fp<P, detail::ArmKernels>, RootOf<Gamma>>;
  using Plain = detail::Extension<detail::Fp<P, detail::PortableKernels>, RootOf<Gamma>>;
  std::mt19937_64 random(2017);  // NOLINT(cert-msc*): the same in every run
  const auto draw = [&] {
    Plain a{};
    for (auto& part : a.c) {
      for (Word& word : part.words)
        word =
            std::array<Word, 3>{0, ~Word{0}, random()}.at(static_cast<std::size_t>(random() % 3));
      part.words.back() %= P.back();
      if (random() % 2 == 0) part = -part;
    }
    return a;
  };
  bool agree = true;
  for (int i = 0; i < 300; ++i) {
    const Plain a = draw(), b = draw();
    const auto x = std::bit_cast<Arm>(a), y = std::bit_cast<Arm>(b);
    const auto ours = std::bit_cast<Plain>(through_every_kernel(x, y));
    agree = agree && is_zero(ours - through_every_kernel(a, b)).declassify();
  }
  return agree;
}

void print(const GroupElement auto& element) {
  for (const std::uint8_t byte : element.encode()) std::cout << std::hex << byte / 16 << byte % 16;
  std::cout << '\n';
}

template <Curve C>
void print_values() {
  const auto s = Scalar<C>::parse("-0x123456789abcdef0fedcba9876543210123456789abcdef");
  const auto p = G1<C>::hash("abc", "tag");
  const auto q = G2<C>::hash("abc", "tag");
  print(s * p);
  print(s * G2<C>::decode(q.encode()));
  print(pair(p, q));
  print(pair(p, q).pow(s));
  print(pair_by({Variant::compressed_eta, Coordinates::jacobian}, p, q));
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  bool is_right = false;
  if (words.at(0) == "kernels") {
    is_right = true;
    detail::for_each_index<10>([&]<std::size_t I>(detail::Index<I>) {
      is_right = is_right && kernels_agree<modulus<I + 1, ~Word{0}>, -1>() &&
                 kernels_agree<modulus<I + 1, (~Word{0} >> 2)>, -1>() &&
                 kernels_agree<modulus<I + 1, 0x1fffff>, -5>();
    });
  }
  for_each_curve([&]<Curve C>(C) {
    if (words.size() < 2 || C::name != words[1]) return;
    is_right = true;
    print_values<C>();
  });
  return is_right ? 0 : 1;
}
