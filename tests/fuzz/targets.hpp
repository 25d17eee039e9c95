// Each target takes any bytes. It may throw `Error`, and must not crash or break its promises.
#pragma once

#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>

#include "pairex.hpp"
#include "tests/support/files.hpp"

namespace pairex::fuzz {

void elements(std::string_view input);
void numbers(std::string_view input);
void key_files(std::string_view input);
void ciphertexts(std::string_view input);
void policies(std::string_view input);
void values(std::string_view input);
void setups(std::string_view input);
void identity_lists(std::string_view input);
void other_tools(std::string_view input);
void age_plugin(std::string_view input);
void profiles(std::string_view input);
void notation(std::string_view input);
void agreement(std::string_view input);

inline void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::cerr << "broken promise: " << promise << '\n';
  std::abort();
}

/// The result of the call, or nothing if it refuses.
template <std::invocable Call>
auto attempt(Call call) -> std::optional<decltype(call())> {
  try {
    return call();
  } catch (const Error& error) {
    require(*error.what() != '\0', "a refusal has a cause");
    return {};
  }
}

inline std::string sample(const std::string& name) {
  return test::source_file("tests/protocols/samples/" + name);
}

}  // namespace pairex::fuzz
