#include "core/stack_memory.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace pairex::detail::inline core {

#ifdef _WIN32

std::byte* map_stack(std::size_t size, std::size_t guard_size) {
  auto* mapping = static_cast<std::byte*>(
      VirtualAlloc(nullptr, size + 2 * guard_size, MEM_RESERVE, PAGE_NOACCESS));
  if (mapping == nullptr) return nullptr;
  if (VirtualAlloc(mapping + guard_size, size, MEM_COMMIT, PAGE_READWRITE) != nullptr)
    return mapping;
  unmap_stack(mapping, size, guard_size);
  return nullptr;
}

void unmap_stack(std::byte* mapping, std::size_t /*size*/, std::size_t /*guard_size*/) {
  VirtualFree(mapping, 0, MEM_RELEASE);
}

#else

std::byte* map_stack(std::size_t size, std::size_t guard_size) {
  const std::size_t mapping_size = size + 2 * guard_size;
#ifdef __linux__
  constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK;
#else
  constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS;
#endif
  void* memory = mmap(nullptr, mapping_size, PROT_NONE, flags, -1, 0);
  if (memory == MAP_FAILED) return nullptr;
  auto* mapping = static_cast<std::byte*>(memory);
  if (mprotect(mapping + guard_size, size, PROT_READ | PROT_WRITE) != 0) {
    unmap_stack(mapping, size, guard_size);
    return nullptr;
  }
#ifdef __linux__
  // One huge page would be far more than most calls touch. The advice may be refused.
  madvise(mapping, mapping_size, MADV_NOHUGEPAGE);
#endif
  return mapping;
}

void unmap_stack(std::byte* mapping, std::size_t size, std::size_t guard_size) {
  munmap(mapping, size + 2 * guard_size);
}

#endif

}  // namespace pairex::detail::inline core
