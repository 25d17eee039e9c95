#include "bench/operations.hpp"

#include "pairex.hpp"
#include "tests/catch.hpp"

namespace pairex::bench {
namespace {

TEST_CASE("Every operation runs on every curve", "[bench]") {
  for_each_curve([]<Curve C>(C) {
    for (const std::string& name : operation_names()) {
      CAPTURE(C::name, name);
      const Workload workload = find_operation(C::name, name).prepare();
      REQUIRE(workload.inputs == 16);
      CHECK_NOTHROW(workload.call(15));
    }
  });
}

TEST_CASE("Unknown curves and operations cannot be timed", "[bench]") {
  CHECK_THROWS_AS(find_operation("p-256", "pairing"), Error);
  CHECK_THROWS_AS(find_operation(std::tuple_element_t<0, Curves>::name, "g3_mul"), Error);
}

}  // namespace
}  // namespace pairex::bench
