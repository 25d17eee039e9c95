// `traces_left` for systems that lack `fork` or `makecontext`. All runs share one process, so the
// addresses of its heap may vary too. A byte counts if it is the same in every run with one secret,
// and has one other value in every run with the other.
#include "tests/support/stack.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/processor.hpp"
#include "core/registers.hpp"
#include "core/work_stack.hpp"

namespace pairex::test {
namespace {

/// Of the library's stack, the top that is compared.
constexpr std::size_t work_size = 1 << 20;
/// Room for a call to overflow the small stack without harm.
constexpr std::size_t slack = 2 * small_stack_size;

struct alignas(64) Registers {
  std::array<std::byte, 4096> vectors;
  std::array<std::uint64_t, 32> words;
};

struct Remains {
  Registers registers;
  std::array<std::byte, small_stack_size> stack;
  std::array<std::byte, work_size> work_stack;
};

/// Saves the registers that a function may leave changed.
[[gnu::noinline]] void call_and_save(const std::function<void()>& call, Registers& saved) {
#ifdef PAIREX_X86_64
  const bool has_xsave = detail::vector_extensions() > 0;
  call();
  asm volatile(
      ".set place, 0\n"
      ".irp register, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11\n"
      "mov %%\\register, 4096 + place(%0)\n"
      ".set place, place + 8\n"
      ".endr\n"
      "fxsave (%0)"
      :
      : "b"(&saved)
      : "memory");
  if (has_xsave) asm volatile("xsave (%0)" : : "b"(&saved), "a"(0xe6), "d"(0) : "memory");
  saved.vectors[512] = {};  // which groups are known to be zero, which a switch of tasks can change
#elif defined(PAIREX_AARCH64)
  call();
  asm volatile(
      ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17\n"
      "str x\\n, [%0, 4096 + 8 * \\n]\n"
      ".endr\n"
      ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, "
      "23, "
      "24, 25, 26, 27, 28, 29, 30, 31\n"
      "str q\\n, [%0, 16 * \\n]\n"
      ".endr"
      :
      : "r"(&saved)
      : "memory", "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12",
        "x13", "x14", "x15", "x16", "x17");
#else
#error "The tests need glibc on this processor."
#endif
}

std::span<std::byte> top_of_work_stack() {
  return detail::WorkStack(work_size).memory().last(work_size);  // it stays mapped while idle
}

void run(const std::function<void()>& call, Remains& remains) {
  struct alignas(64) Stack {
    std::array<std::byte, slack + small_stack_size> bytes;
  };
  static Stack stack;
  static Registers registers;
  constexpr std::byte paint{0xaa};
  std::memset(stack.bytes.data(), static_cast<int>(paint), stack.bytes.size());
  std::memset(top_of_work_stack().data(), 0, work_size);
  registers = {};

  detail::clear_registers();
  detail::call_on_stack(stack.bytes, [&] { call_and_save(call, registers); });
  if (std::ranges::count(std::span(stack.bytes).first(slack), paint) != slack)
    throw std::runtime_error("the call did not fit a small stack");
  remains.registers = registers;
  std::memcpy(remains.stack.data(), &stack.bytes[slack], small_stack_size);
  std::memcpy(remains.work_stack.data(), top_of_work_stack().data(), work_size);
}

}  // namespace

std::size_t traces_left(const std::function<void(std::size_t)>& choose,
                        const std::function<void()>& call) {
  // No short period of the heap's matches this order.
  constexpr std::array<std::size_t, 7> secrets{0, 1, 1, 0, 0, 1, 0};
  static std::vector<Remains> runs(secrets.size());
  choose(0);
  run(call, runs[0]);  // gets one-off initialisation out of the way
  for (std::size_t i = 0; i < secrets.size(); ++i) {
    choose(secrets[i]);
    run(call, runs[i]);
  }

  const auto bytes = [](std::size_t i) { return reinterpret_cast<const std::byte*>(&runs[i]); };
  constexpr std::size_t block = 256;
  std::size_t traces = 0;
  for (std::size_t start = 0; start < sizeof(Remains); start += block) {
    if (std::memcmp(bytes(0) + start, bytes(1) + start, block) == 0) continue;
    for (std::size_t at = start; at < start + block; ++at) {
      bool follows_secret = bytes(0)[at] != bytes(1)[at];
      for (std::size_t i = 2; i < secrets.size(); ++i)
        follows_secret = follows_secret && bytes(i)[at] == bytes(secrets[i])[at];
      traces += follows_secret ? 1 : 0;
    }
  }
  return traces;
}

}  // namespace pairex::test
