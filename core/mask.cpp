#include "core/mask.hpp"

namespace pairex::detail {

void mark_public(void* /*bytes*/, std::size_t /*size*/) {}

}  // namespace pairex::detail
