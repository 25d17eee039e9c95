// Secrets do not outlive their use.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "words.hpp"

namespace pairex::detail::inline core {

// Both of these also clear the registers, through which the bytes may have passed.
void wipe(void* bytes, std::size_t size);
void copy_secret(void* to, const void* from, std::size_t size);

/// Plain data that is wiped when it goes out of scope.
template <class T>
  requires std::is_trivially_copyable_v<T>
struct Wiped {  // NOLINT(cppcoreguidelines-special-member-functions): copies wipe themselves
  T value;

  ~Wiped() { wipe(&value, sizeof value); }
};

/// `copy_secret` for a few words. On x86-64 they pass through one register, and only that is
/// cleared.
template <std::size_t N>
void copy_secret_words(Words<N>& to, const Words<N>& from) {
#ifdef __x86_64__
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    const auto copy = [](Word& target, const Word& source) {
      Word passing = 0;
      __asm__ __volatile__("mov {%2, %0|%0, %2}; mov {%0, %1|%1, %0}; xor %k0, %k0"
                           : "=&r"(passing), "=m"(target)
                           : "m"(source)
                           : "cc");
    };
    (copy(to[I], from[I]), ...);
  }(std::make_index_sequence<N>());
#else
  copy_secret(&to, &from, sizeof to);
#endif
}

/// What a scalar or an element holds. It starts as zeros, a copy of it leaves nothing in the
/// registers of the program that makes it, and it is wiped when it goes out of scope.
template <class T>
  requires std::is_trivially_copyable_v<T>
struct SecretValue {  // NOLINT(cppcoreguidelines-special-member-functions)
  T value;

  SecretValue() : value{} {}
  explicit SecretValue(const T& public_value) : value{public_value} {}
  SecretValue(const SecretValue& other) { *this = other; }  // NOLINT(*-member-init)
  SecretValue& operator=(const SecretValue& other) {  // NOLINT(cert-oop54-cpp, *-self-assignment)
    if constexpr (is_few_words) {
      copy_secret_words(value, other.value);
    } else {
      copy_secret(&value, &other.value, sizeof(T));
    }
    return *this;
  }
  ~SecretValue() {
    if constexpr (is_few_words) {
      value = T{};
      __asm__ __volatile__("" : : "m"(value));  // or the compiler would drop those stores
    } else {
      wipe(&value, sizeof value);
    }
  }

 private:
  static constexpr bool is_few_words = std::is_same_v<T, Words<sizeof(T) / sizeof(Word)>>;
};

}  // namespace pairex::detail::inline core
