#include "core/wipe.hpp"

#include <sodium.h>

#include <cstring>

#include "core/processor.hpp"
#include "core/scrub.hpp"

namespace pairex::detail::inline core {

void wipe(void* bytes, std::size_t size) {
  clear_registers();  // first, as the dynamic linker may save them on the way to libsodium
  sodium_memzero(bytes, size);
}

void copy_secret(void* to, const void* from, std::size_t size) {
  std::memmove(to, from, size);
#ifdef __GLIBC__
  clear_registers();
#else
  scrub(256);  // the `memmove` of zig's musl, for one, passes bytes through its frame
#endif
}

}  // namespace pairex::detail::inline core
