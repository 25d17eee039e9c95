#include "tests/support/stack.hpp"

#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <span>
#include <stdexcept>

namespace pairex::test {
namespace {

constexpr std::size_t stack_size = std::size_t{1} << 22;

const std::function<void()>*& pending() {
  static const std::function<void()>* call = nullptr;
  return call;
}

void run_pending() { (*pending())(); }

/// Three stacks' worth that child processes can write: one to run on, and a copy from each run.
std::span<std::uint8_t> shared_part(std::size_t index) {
  static void* const memory =
      mmap(nullptr, 3 * stack_size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::runtime_error("no memory for the stacks");
  return {static_cast<std::uint8_t*>(memory) + index * stack_size, stack_size};
}

}  // namespace

std::size_t traces_on_stack(const std::function<void(std::size_t)>& choose,
                            const std::function<void()>& call) {
  static ucontext_t caller;
  static ucontext_t callee;
  static std::size_t run = 0;
  const auto stack = shared_part(2);
  choose(0);
  call();  // gets one-off initialisation out of the way

  // Each run is a child process, so that both start from the same registers and the same heap.
  pending() = &call;
  if (getcontext(&callee) != 0) std::abort();
  callee.uc_stack = {.ss_sp = stack.data(), .ss_flags = 0, .ss_size = stack.size()};
  callee.uc_link = &caller;
  for (run = 0; run < 2; ++run) {
    std::ranges::fill(stack, 0xaa);
    const pid_t child = fork();
    if (child == 0) {
      choose(run);
      makecontext(&callee, run_pending, 0);
      swapcontext(&caller, &callee);
      _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) {
      throw std::runtime_error("the call did not finish");
    }
    std::ranges::copy(stack, shared_part(run).begin());
  }
  return std::inner_product(shared_part(0).begin(), shared_part(0).end(), shared_part(1).begin(),
                            std::size_t{0}, std::plus{}, std::not_equal_to{});
}

}  // namespace pairex::test
