// Idle stacks wait in slots. Nothing here takes a lock or belongs to a thread, so a stack can be
// had before `main`, after it, in a thread's destructors and in the child of a `fork`.
#include "core/work_stack.hpp"

#include <array>
#include <atomic>
#include <new>

#include "core/stack_memory.hpp"

namespace pairex::detail::inline core {
namespace {

/// Far more than any routine needs, which leaves room for sanitizers and for signal handlers.
constexpr std::size_t usual_size = std::size_t{8} << 20;
/// Inaccessible memory on either side of a stack. No frame is large enough to jump it, and valgrind
/// takes a move of the stack pointer by so much for a change of stacks.
constexpr std::size_t usual_guard_size = std::size_t{2} << 20;
constexpr std::size_t largest_page = std::size_t{64} << 10;

struct alignas(64) Slot {  // a cache line, so that threads do not contend for neighbours
  std::atomic<std::byte*> mapping;
};

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
constinit std::array<Slot, 256> slots{};
/// Where this thread last found a stack or left one.
constinit thread_local std::size_t last_slot = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

/// The first slot that `suits`, starting from this thread's last.
template <std::predicate<std::atomic<std::byte*>&> Suits>
bool find_slot(Suits suits) {
  for (std::size_t i = 0, first = last_slot; i < slots.size(); ++i) {
    const std::size_t slot = (first + i) % slots.size();
    if (!suits(slots[slot].mapping)) continue;
    last_slot = slot;
    return true;
  }
  return false;
}

/// For a host that unloads the library. Any later call maps a new stack.
[[gnu::destructor]] void unmap_idle_stacks() {
  for (Slot& slot : slots) {
    if (std::byte* mapping = slot.mapping.exchange(nullptr))
      unmap_stack(mapping, usual_size, usual_guard_size);
  }
}

}  // namespace

WorkStack::WorkStack(std::size_t needed) : size_(usual_size), guard_size_(usual_guard_size) {
  const bool is_found = find_slot([&](std::atomic<std::byte*>& slot) {
    if (slot.load(std::memory_order_relaxed) != nullptr) mapping_ = slot.exchange(nullptr);
    return mapping_ != nullptr;
  });
  if (!is_found) mapping_ = map_stack(size_, guard_size_);
  if (mapping_ != nullptr) return;

  // After `mlockall`, even untouched addresses count against a limit of a few MiB. Such a program
  // gets a stack that just fits the call.
  size_ = (needed / largest_page + 2) * largest_page;
  guard_size_ = largest_page;
  mapping_ = map_stack(size_, guard_size_);
  if (mapping_ == nullptr) throw std::bad_alloc();
}

WorkStack::~WorkStack() {
  const auto takes_it = [&](std::atomic<std::byte*>& slot) {
    std::byte* empty = nullptr;
    return slot.compare_exchange_strong(empty, mapping_);
  };
  const bool is_kept = guard_size_ == usual_guard_size && find_slot(takes_it);
  if (!is_kept) unmap_stack(mapping_, size_, guard_size_);
}

std::span<std::byte> WorkStack::memory() const { return {mapping_ + guard_size_, size_}; }

}  // namespace pairex::detail::inline core
