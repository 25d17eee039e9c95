#include "bench/operations.hpp"

#include "pairex.hpp"
#include "tests/catch.hpp"

namespace pairex::bench {
namespace {

TEST_CASE("Every operation runs on every curve", "[bench]") {
  for (const AnyCurve curve : detail::all_curves()) {
    for (const std::string& name : operation_names()) {
      CAPTURE(curve.name(), name);
      Operation operation = find_operation(name);
      const bool is_list = operation.work && operation.work->size > 1;
      if (is_list) operation.work->size = 2;  // every curve has a domain of this size
      const Workload workload = prepare(curve, operation);
      REQUIRE(workload.inputs == (is_list ? 1 : 16));
      const bool is_per_item =
          name.ends_with("_each") || name == "scalar_add" || name == "scalar_mul";
      CHECK(workload.items == (is_per_item ? 2 : 1));
      CHECK_NOTHROW(workload.call(workload.inputs - 1));
    }
  }
}

TEST_CASE("A transform that a curve lacks is left out, or else refused", "[bench]") {
  const AnyCurve curve = detail::all_curves().back();
  const Operation largest = find_operation("fft_1048576");
  const bool has = detail::scalars_of(curve).largest_domain() >= 1 << 20;
  CHECK(has_operation(curve, largest) == has);
  CHECK(has_operation(curve, find_operation("g1_add")));
  if (!has) CHECK_THROWS_AS(prepare(curve, largest), Error);
}

TEST_CASE("Unknown curves and operations cannot be timed", "[bench]") {
  CHECK_THROWS_AS(AnyCurve::named("p-256"), Error);
  CHECK_THROWS_AS(find_operation("g3_mul"), Error);
}

}  // namespace
}  // namespace pairex::bench
