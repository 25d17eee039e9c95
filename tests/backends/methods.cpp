// Every row that scripts/tune could write gives the result of the row that it did write.
#include <algorithm>

#include "backends/choice.hpp"
#include "pairex.hpp"
#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

using detail::Method;
using detail::Windows;

std::vector<Method> methods_on(std::span<const Model> present, std::size_t dimension) {
  std::vector methods{detail::plain_method};
  for (const Model model : present) {
    for (std::size_t i = 0; i < Windows::widest * Windows::widest; ++i) {
      const Windows windows{i / Windows::widest + 1, i % Windows::widest + 1};
      if (windows.suit(dimension)) methods.push_back({model, windows});
    }
  }
  return methods;
}

template <GroupElement E>
bool agrees(const Method& method) {
  using S = Scalar<typename E::curve>;
  static const S s = S::from_wide_bytes(Bytes(99, 0xc5));
  static const E expected = pow(E::generator(), s);
  return detail::power_by(method, E::generator(), s) == expected;
}

void check_methods(const std::vector<Method>& methods, bool (*is_right)(const Method&)) {
  on_each_backend([&] {
    for (const Method& method : methods) {
      CAPTURE(name(method.model), method.windows.rows, method.windows.width, method.splits);
      CHECK(is_right(method));
    }
  });
}

template <Curve C, Group G>
void check_group() {
  CAPTURE(C::name, G);
  check_methods(methods_on(models_of<Element<C, G>>(), detail::split_dimension<C, G>),
                agrees<Element<C, G>>);
}

TEST_CASE("Every model and window gives the same power", "[methods]") {
  for_each_curve([]<Curve C>(C) {
    check_group<C, Group::g1>();
    check_group<C, Group::g2>();
    check_group<C, Group::gt>();
  });
}

}  // namespace
}  // namespace pairex::test
