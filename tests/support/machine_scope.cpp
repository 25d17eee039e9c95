#include <algorithm>
#include <iterator>

#include "tests/support/scope.hpp"

namespace pairex::test {

std::vector<Backend> tested_backends() {
  std::vector<Backend> available;
  std::ranges::copy_if(backends, std::back_inserter(available), is_available);
  std::erase(available, Backend::fp_simd);  // it has only a pairing, and tests of its own
  return available;
}

std::size_t case_stride() { return 1; }

}  // namespace pairex::test
