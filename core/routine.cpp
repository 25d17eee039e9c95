#include "core/routine.hpp"

#include "core/compiler.hpp"
#include "core/processor.hpp"
#include "core/scrub.hpp"
#include "core/timing_mode.hpp"
#include "core/words.hpp"
#include "core/work_stack.hpp"

namespace pairex::detail::inline core {
namespace {

/// The most that a routine may use of its caller's stack.
constexpr std::size_t small_stack = 4096;
/// The registers that the system saves below the deepest frame, if a signal arrives there.
constexpr std::size_t signal_frame = 4096;
/// What the unwinder needs below the frame that throws.
constexpr std::size_t unwinding = 16 << 10;

/// `scrub` cannot wipe its own frame, so the work starts below that.
constexpr std::size_t margin_size = 128;
PAIREX_KERNEL void run_below_margin(FunctionRef<void> work) {
  const Words<margin_size / sizeof(Word)> margin{};
  work();
  asm volatile("" : : "r"(&margin) : "memory");
}

void run_here(FunctionRef<void> work, std::size_t stack_size) {
  stack_size += 2 * margin_size;
  try {
    run_below_margin(work);
  } catch (...) {
    scrub(stack_size + unwinding);
    throw;
  }
  scrub(stack_size);
}

}  // namespace

void run_and_scrub(FunctionRef<void> work, std::size_t stack_size) {
  [[maybe_unused]] const DataIndependentTiming timing;
  if (stack_size <= small_stack) {
    run_here(work, stack_size);
  } else {
    const WorkStack stack(stack_size);
    call_on_stack(stack.memory(), [&] { run_here(work, stack_size + signal_frame); });
  }
}

}  // namespace pairex::detail::inline core
