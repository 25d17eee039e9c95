// Compiled once per curve.
#include "tests/glv_gls/lattice_view.hpp"

#include <algorithm>

#include "glv_gls/decompose.hpp"
#include "tests/support/registry.hpp"

namespace pairex::test {
namespace {

using D = detail::Constants<PAIREX_CURVE>;

template <const auto& Lattice>
std::vector<MiniScalar> decompose(std::span<const std::uint64_t> scalar) {
  detail::Words<D::r.size()> words{};
  std::ranges::copy(scalar, words.begin());
  const auto k = detail::decompose(words, Lattice);
  std::vector<MiniScalar> list(Lattice.dimension);
  for (std::size_t i = 0; i < list.size(); ++i) {
    list[i] = {k.sign_bits[i], {k.magnitudes[i].begin(), k.magnitudes[i].end()}};
  }
  return list;
}

[[maybe_unused]] const bool is_enrolled =
    enrol(LatticesView{.name = std::string(PAIREX_CURVE::name),
                       .zeta = {D::zeta[0].begin(), D::zeta[0].end()},
                       .glv = {decltype(D::glv)::bits, decompose<D::glv>},
                       .gls = {decltype(D::gls)::bits, decompose<D::gls>}});

}  // namespace
}  // namespace pairex::test
