#include <iostream>
#include <set>
#include <string>

#define CATCH_CONFIG_RUNNER
#include "tests/catch.hpp"

namespace {

std::set<std::string>& skips() {
  static std::set<std::string> reasons;
  return reasons;
}

}  // namespace

void pairex::test::report_skip(const std::string& reason) { skips().insert(reason); }

int main(int argc, char** argv) {
  const int failures = Catch::Session().run(argc, argv);
  for (const std::string& reason : skips()) std::cout << "skipped: " << reason << '\n';
  if (failures != 0) return 1;
  return skips().empty() ? 0 : PAIREX_SKIP_STATUS;
}
