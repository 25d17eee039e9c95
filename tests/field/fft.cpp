// No transform can overflow a lane. The models throw if any input could, and these rows have more
// levels than lie between two reductions.
#define PAIREX_ISA fft_model
#define PAIREX_COMPACT

#include "field/fft.hpp"

#include <vector>

#include "curves/generated/alt-bn128.hpp"
#include "curves/generated/bls12-377.hpp"
#include "curves/generated/bls12-381.hpp"
#include "curves/generated/bls12-635.hpp"
#include "curves/generated/bls24-629.hpp"
#include "curves/generated/kss18-508.hpp"
#include "field/lanes/fft_residues.hpp"
#include "field/lanes/fma/blocks.hpp"
#include "field/lanes/ifma/lanes.hpp"
#include "tests/catch.hpp"
#include "tests/model/fma_vector.hpp"
#include "tests/model/ifma_vector.hpp"

namespace pairex::test {
namespace {

/// With every twiddle 1, a transform takes n equal values to their sum and then zeros.
template <Curve C, detail::Vector V>
void check_long_rows() {
  CAPTURE(C::name, V::lane_count);
  using Residue = detail::Fp<detail::Constants<C>::r, detail::PortableKernels>;
  using Transform = detail::Fft<detail::ScalarField<C>,
                                detail::Batch<detail::Constants<C>, detail::PortableKernels, V>>;
  constexpr detail::FftShape shape{V::lane_count,
                                   std::size_t{2} << detail::levels_between_reductions};
  std::vector values(shape.rows * shape.columns, (-Residue::one()).words);
  const auto one = Residue::one().words;

  detail::Buffer table(Transform::table_size(shape));
  Transform::fill_table(table, shape, {&one, values.size(), 0});
  Transform::run({values.data(), values.size()}, table, {shape, true, 0, shape.rows}, nullptr);
  CHECK(values[0] == (-Residue::from_integer({shape.columns})).words);
  CHECK(values.back() == Residue{}.words);
}

template <Curve... C>
void check_long_rows_on() {
  ((check_long_rows<C, IfmaModel<8, 52>>(), check_long_rows<C, FmaModel>()), ...);
}

// The other curves have only small domains, which the tests of `Domain` cover on the models.
TEST_CASE("The longest runs of butterflies keep within their bounds", "[lanes]") {
  check_long_rows_on<AltBn128, Bls12_377, Bls12_381, Bls12_635, Bls24_629, Kss18_508>();
}

}  // namespace
}  // namespace pairex::test
