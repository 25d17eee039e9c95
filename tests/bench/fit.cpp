#include "bench/fit.hpp"

#include <cmath>

#include "tests/catch.hpp"

namespace pairex::bench {
namespace {

TEST_CASE("A fit recovers a curve, and follows a change of method", "[bench]") {
  const auto truth = [](double n) { return n < 16 ? 500 + 100 * n : 300 * n / std::log2(n + 1); };
  std::vector<Sample> samples;
  for (const std::size_t size : {1U, 2U, 4U, 8U, 15U, 16U, 32U, 64U, 512U})
    samples.push_back({size, truth(static_cast<double>(size))});
  detail::Prices prices;
  prices.pieces[{detail::Call::multi_exp_vartime, Group::g1}] = fit(samples, true);
  for (const std::size_t size : {1U, 3U, 12U, 16U, 100U, 65536U}) {
    const double price = prices.of({detail::Call::multi_exp_vartime, Group::g1, size});
    CHECK(std::abs(price / truth(static_cast<double>(size)) - 1) < 0.02);
  }
}

}  // namespace
}  // namespace pairex::bench
