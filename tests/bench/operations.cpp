#include "bench/operations.hpp"

#include "pairex.hpp"
#include "tests/catch.hpp"

namespace pairex::bench {
namespace {

TEST_CASE("Every operation runs on every curve", "[bench]") {
  for_each_curve([]<Curve C>(C) {
    for (const std::string& name : operation_names()) {
      CAPTURE(C::name, name);
      Operation operation = find_operation(name);
      const bool is_list = operation.work && operation.work->size > 1;
      if (is_list) operation.work->size = 3;
      const Workload workload = prepare(C::name, operation);
      REQUIRE(workload.inputs == (is_list ? 1 : 16));
      CHECK(workload.items == (name.ends_with("_each") ? 3 : 1));
      CHECK_NOTHROW(workload.call(workload.inputs - 1));
    }
  });
}

TEST_CASE("Unknown curves and operations cannot be timed", "[bench]") {
  CHECK_THROWS_AS(prepare("p-256", find_operation("pairing")), Error);
  CHECK_THROWS_AS(find_operation("g3_mul"), Error);
}

}  // namespace
}  // namespace pairex::bench
