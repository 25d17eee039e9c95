// Secrets do not outlive their use.
#pragma once

#include <cstddef>
#include <type_traits>

namespace pairex::detail {

void wipe(void* bytes, std::size_t size);

/// Wipes that much of the stack below the caller, where its callees kept their temporaries.
void wipe_stack(std::size_t size);

/// Plain data that is wiped when it goes out of scope.
template <class T>
  requires std::is_trivially_copyable_v<T>
struct Wiped {  // NOLINT(cppcoreguidelines-special-member-functions): copies wipe themselves
  T value;

  ~Wiped() { wipe(&value, sizeof value); }
};

}  // namespace pairex::detail
