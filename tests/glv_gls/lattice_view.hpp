// A curve's two decompositions, with their types erased.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace pairex::test {

struct MiniScalar {
  std::uint64_t sign_bit = 0;
  std::vector<std::uint64_t> magnitude;
};

struct LatticeView {
  std::size_t bits;
  std::vector<MiniScalar> (*decompose)(std::span<const std::uint64_t> scalar);
};

struct LatticesView {
  std::string name;
  std::vector<std::uint64_t> zeta;
  LatticeView glv, gls;
};

}  // namespace pairex::test
