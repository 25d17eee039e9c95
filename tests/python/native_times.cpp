// Prints the least microseconds in C++ for each row of speed.py.
#include <algorithm>
#include <chrono>
#include <concepts>
#include <iostream>
#include <limits>
#include <pairex/pairex.hpp>

namespace {

template <std::invocable Call>
void print_time(int number, const Call& call) {
  double least = std::numeric_limits<double>::max();
  for (int round = 0; round < 5; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < number; ++i) (void)call();
    const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
    least = std::min(least, time.count() / number);
  }
  std::cout << least << '\n';
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  using C = pairex::Bls12_381;
  const auto s = pairex::Scalar<C>::random();
  const auto p = pairex::G1<C>::random();
  const auto q = pairex::G2<C>::random();
  const auto g = pairex::Gt<C>::random();
  print_time(5, [&] { return pairex::pair(p, q); });
  print_time(5, [&] { return s * p; });
  print_time(5, [&] { return s * q; });
  print_time(5, [&] { return g.pow(s); });
  print_time(500, [&] { return p + p; });
  print_time(500, [&] { return s * s; });
}
