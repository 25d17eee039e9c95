#include "tests/support/stack.hpp"

#include <ucontext.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace pairex::test {
namespace {

const std::function<void()>*& pending() {
  static const std::function<void()>* call = nullptr;
  return call;
}

void run_pending() { (*pending())(); }

}  // namespace

std::size_t traces_on_stack(const std::function<void(std::size_t)>& choose,
                            const std::function<void()>& call) {
  static std::vector<std::uint8_t> stack(std::size_t{1} << 20);
  static std::array<std::vector<std::uint8_t>, 2> left;
  static ucontext_t caller;
  static ucontext_t fresh;
  static ucontext_t callee;
  static std::size_t run = 0;
  pending() = &call;
  if (getcontext(&fresh) != 0) std::abort();  // both runs start from these registers
  // The first run only gets one-off initialisation out of the way.
  for (run = 0; run < 3; ++run) {
    choose(run % 2);
    std::ranges::fill(stack, 0xaa);
    callee = fresh;
    callee.uc_stack = {.ss_sp = stack.data(), .ss_flags = 0, .ss_size = stack.size()};
    callee.uc_link = &caller;
    makecontext(&callee, run_pending, 0);
    swapcontext(&caller, &callee);
    left.at(run % 2) = stack;
  }
  return std::inner_product(left[0].begin(), left[0].end(), left[1].begin(), std::size_t{0},
                            std::plus{}, std::not_equal_to{});
}

}  // namespace pairex::test
