// A field that only counts. Constant-time code takes the same steps whatever the values, so it
// need not compute any.
#pragma once

#include <cstddef>

#include "bench/counts.hpp"
#include "field/fp.hpp"

namespace pairex::bench {

using detail::Modulus;
using detail::Words;

struct Counting {
  static Tally& tally() {
    thread_local Tally counted{};
    return counted;
  }

  template <std::size_t Size, std::size_t N>
  static void add(Words<Size>& sum, const Words<Size>& /*a*/, const Words<Size>& /*b*/,
                  const Modulus<N>& /*p*/) {
    sum = {};
    tally().additions += Size / N;
  }
  template <std::size_t Size, std::size_t N>
  static void subtract(Words<Size>& difference, const Words<Size>& a, const Words<Size>& b,
                       const Modulus<N>& p) {
    add(difference, a, b, p);
  }
  template <std::size_t N>
  static void multiply(Words<2 * N>& product, const Words<N>& /*a*/, const Words<N>& /*b*/) {
    product = {};
    ++tally().products;
  }
  template <std::size_t N>
  static void square(Words<2 * N>& product, const Words<N>& /*a*/) {
    product = {};
    ++tally().squares;
  }
  template <std::size_t N>
  static void reduce(Words<N>& result, const Words<2 * N>& /*wide*/, const Modulus<N>& /*p*/) {
    result = {};
    ++tally().reductions;
  }
};

template <const auto& P>
detail::Fp<P, Counting> inverse(const detail::Fp<P, Counting>& /*a*/) {
  ++Counting::tally().inversions;
  return {};
}

}  // namespace pairex::bench
