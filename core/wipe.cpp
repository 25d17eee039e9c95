#include "core/wipe.hpp"

#include <sodium.h>

namespace pairex::detail {

void wipe(void* bytes, std::size_t size) { sodium_memzero(bytes, size); }

void wipe_stack(std::size_t size) { sodium_stackzero(size); }

}  // namespace pairex::detail
