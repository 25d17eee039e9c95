// libFuzzer's entry, to the target that the variable PAIREX_FUZZ names.
#include <map>

#include "tests/fuzz/targets.hpp"

namespace pairex::fuzz {
namespace {

using Target = void (*)(std::string_view);

Target chosen_target() {
  const std::map<std::string_view, Target> targets{{"elements", elements},
                                                   {"numbers", numbers},
                                                   {"key-files", key_files},
                                                   {"ciphertexts", ciphertexts},
                                                   {"profiles", profiles},
                                                   {"notation", notation},
                                                   {"agreement", agreement},
                                                   {"identity-lists", identity_lists},
                                                   {"other-tools", other_tools},
                                                   {"age-plugin", age_plugin},
                                                   {"policies", policies},
                                                   {"values", values},
                                                   {"setups", setups}};
  const char* name = std::getenv("PAIREX_FUZZ");  // NOLINT(concurrency-mt-unsafe)
  require(name != nullptr && targets.contains(name), "PAIREX_FUZZ names a target");
  return targets.at(name);
}

}  // namespace
}  // namespace pairex::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  static const auto target = pairex::fuzz::chosen_target();
  target({bytes, size});
  return 0;
}
