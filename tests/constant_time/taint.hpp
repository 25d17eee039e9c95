// Secrets are memory that valgrind's memcheck takes for uninitialised. It then reports each branch
// and each address that depends on them.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace pairex::test {

/// Fails the test unless it runs under valgrind.
void mark_secret(std::span<std::byte> memory);

/// Whether any of it depends on a secret.
bool is_secret(std::span<const std::byte> memory);

/// How many reports the call causes.
unsigned leaks_in(const std::function<void()>& call);

}  // namespace pairex::test
