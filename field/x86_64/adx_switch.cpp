#include "field/x86_64/adx_switch.hpp"

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit std::atomic<bool> pairex_uses_adx = false;
