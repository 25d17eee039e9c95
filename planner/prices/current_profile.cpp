// The profile that the protocols plan with.
#ifndef _WIN32
#include <pthread.h>
#endif

#include <memory>
#include <mutex>

#include "core/lazy.hpp"
#include "planner/prices/profile.hpp"

namespace pairex {
namespace {

/// The profile is replaced by swapping one pointer, so the child of a `fork` never sees it half
/// written.
struct CurrentProfile {
  std::mutex mutex;
  std::unique_ptr<const Profile> profile = std::make_unique<Profile>(Profile::built_in());
};

CurrentProfile& current() {
  return *detail::made_once([] {
#ifndef _WIN32
    // Another thread may hold the mutex during `fork`, and that thread does not exist in the child.
    // So the child gets a fresh mutex.
    pthread_atfork(nullptr, nullptr, [] { std::construct_at(&current().mutex); });
#endif
    return std::make_unique<CurrentProfile>();
  });
}

}  // namespace

Profile current_profile() {
  const std::scoped_lock lock(current().mutex);
  return *current().profile;
}

void use_profile(const Profile& profile) {
  auto next = std::make_unique<const Profile>(profile);
  const std::scoped_lock lock(current().mutex);
  current().profile.swap(next);
}

}  // namespace pairex
