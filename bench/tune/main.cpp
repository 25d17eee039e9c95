// pairex-tune choices|calls|prices [BACKEND...]
#include <fmt/format.h>

#include <exception>
#include <iostream>
#include <map>
#include <string_view>
#include <vector>

#include "bench/tune/tune.hpp"

namespace pairex::bench {
namespace {

int tune(const std::vector<std::string_view>& words) {
  const std::map<std::string_view, void (*)(std::span<const Backend>)> steps{
      {"choices", tune_choices}, {"calls", tune_calls}, {"prices", tune_prices}};
  if (words.empty() || !steps.contains(words[0])) {
    fmt::print(stderr, "Usage: pairex-tune choices|calls|prices [BACKEND...]\n");
    return 2;
  }

  std::vector<Backend> measured;
  for (const std::string_view word : std::span(words).subspan(1)) {
    measured.push_back(backend_named(word));
    use_backend(measured.back());  // throws if it cannot run here
  }
  for (const Backend backend : backends) {
    if (words.size() == 1 && is_available(backend) && backend != Backend::fp_simd)
      measured.push_back(backend);
  }
  steps.at(words[0])(measured);
  return 0;
}

}  // namespace
}  // namespace pairex::bench

int main(int count, char** arguments) try {
  return pairex::bench::tune({arguments + 1, arguments + count});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
