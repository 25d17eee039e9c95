#include "core/processor.hpp"

#if defined(PAIREX_X86_64) || defined(PAIREX_AARCH64) || defined(PAIREX_ARMV7)
#define PAIREX_HAS_ASSEMBLY
#else
#include <ucontext.h>
#endif

#include <array>
#include <cstdint>
#include <exception>

#include "core/registers.hpp"

#ifdef PAIREX_HAS_ASSEMBLY
// In processor.S.
extern "C" {
void pairex_call_on_stack(const void* argument, void (*function)(const void*), void* top);
void pairex_clear_registers(int vector_extensions);
}
#endif

namespace pairex::detail::inline core {
namespace {

#ifdef PAIREX_HAS_ASSEMBLY

void switch_and_call(std::span<std::byte> stack, FunctionRef<void> work) {
  const auto call = [](const void* held) { (*static_cast<const FunctionRef<void>*>(held))(); };
  pairex_call_on_stack(&work, call, stack.data() + stack.size());
}

#else  // Other processors rely on the C library.

void switch_and_call(std::span<std::byte> stack, FunctionRef<void> work) {
  static constinit thread_local const FunctionRef<void>* starting = nullptr;
  starting = &work;  // `makecontext` passes no pointer
  ucontext_t caller{}, callee{};
  getcontext(&callee);
  callee.uc_stack.ss_sp = stack.data();
  callee.uc_stack.ss_size = stack.size();
  callee.uc_link = &caller;
  makecontext(&callee, [] { (*starting)(); }, 0);
  swapcontext(&caller, &callee);
  starting = nullptr;
}

#endif

#ifdef _WIN32
/// Windows dispatches an exception only to frames within the stack that the thread's environment
/// block describes: its top, its lowest usable address, and the start of its allocation. The last
/// word is the list of handlers on that stack, which only Wine uses in 64-bit programs.
using StackRange = std::array<std::uintptr_t, 4>;

StackRange exchange_stack_range(StackRange range) {
  constexpr std::array<std::size_t, 4> offsets{0x8, 0x10, 0x1478, 0};
  for (std::size_t i = 0; i < range.size(); ++i) {
    std::uintptr_t old = 0;
    asm volatile("mov %%gs:(%1), %0\n mov %2, %%gs:(%1)"
                 : "=&r"(old)
                 : "r"(offsets[i]), "r"(range[i])
                 : "memory");
    range[i] = old;
  }
  return range;
}
#endif

}  // namespace

#ifdef PAIREX_HAS_ASSEMBLY
// The C library copies memory through the widest registers, whichever back end is in use.
void clear_registers() { pairex_clear_registers(vector_extensions()); }
#else
[[gnu::noinline, gnu::zero_call_used_regs("all")]] void clear_registers() { asm volatile(""); }
#endif

void call_on_stack(std::span<std::byte> stack, FunctionRef<void> work) {
#if defined(PAIREX_HAS_ASSEMBLY) && !defined(_WIN32)
  switch_and_call(stack, work);
#else  // An exception cannot unwind from one stack to the other, so it is carried over.
  std::exception_ptr error;
  const auto catching = [&] {
    try {
      work();
    } catch (...) {
      error = std::current_exception();
    }
  };
#ifdef _WIN32
  constexpr auto no_handlers = ~std::uintptr_t{0};
  const auto bottom = reinterpret_cast<std::uintptr_t>(stack.data());
  const StackRange callers =
      exchange_stack_range({bottom + stack.size(), bottom, bottom, no_handlers});
  switch_and_call(stack, catching);
  exchange_stack_range(callers);
#else
  switch_and_call(stack, catching);
#endif
  if (error) std::rethrow_exception(error);
#endif
}

}  // namespace pairex::detail::inline core
