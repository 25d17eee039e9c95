// How a guest tells tracer.cpp what to follow.
#pragma once

#include <concepts>
#include <cstdint>
#include <iostream>
#include <string_view>

namespace pairex::test {

/// The two highest hints, which do nothing.
inline constexpr std::uint32_t start_mark = 0xd5032fdf, stop_mark = 0xd5032fff;

/// Traces the second run of the call. The line of its trace starts with `name` and a colon.
template <std::invocable Call>
void trace(std::string_view name, const Call& call) {
  std::cout << name << ':' << std::flush;
  call();
  asm volatile(".inst %c0" : : "n"(start_mark) : "memory");
  call();
  asm volatile(".inst %c0" : : "n"(stop_mark) : "memory");
}

}  // namespace pairex::test
