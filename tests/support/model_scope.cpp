#include "tests/support/scope.hpp"

namespace pairex::test {

std::vector<Backend> tested_backends() { return {Backend::ifma}; }

std::size_t case_stride() { return 7; }

}  // namespace pairex::test
