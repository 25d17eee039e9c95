// Memory for a stack, straight from the system.
#pragma once

#include <cstddef>

namespace pairex::detail::inline core {

/// The start of `size` usable bytes and of `guard_size` inaccessible ones on either side. Only the
/// pages that are touched take memory. Null if the system refuses.
[[nodiscard]] std::byte* map_stack(std::size_t size, std::size_t guard_size);
void unmap_stack(std::byte* mapping, std::size_t size, std::size_t guard_size);

}  // namespace pairex::detail::inline core
