// All of pairex's public interface.
#pragma once

// IWYU pragma: begin_exports
#include "core/backend.hpp"
#include "core/error.hpp"
#include "curves/list.hpp"
#include "groups/element.hpp"
#include "groups/in_model.hpp"
#include "groups/scalar.hpp"
#include "pairing/pair.hpp"
// IWYU pragma: end_exports
