// All of pairex's public interface.
#pragma once

// IWYU pragma: begin_exports
#include "core/backend.hpp"
#include "core/error.hpp"
#include "core/expand_message.hpp"
#include "curves/list.hpp"
#include "groups/batch.hpp"
#include "groups/containers.hpp"
#include "groups/element.hpp"
#include "groups/encodings.hpp"
#include "groups/fixed_base.hpp"
#include "groups/in_model.hpp"
#include "groups/multi_exp.hpp"
#include "groups/polynomial.hpp"
#include "groups/scalar.hpp"
#include "pairing/pair.hpp"
#include "protocols/ethereum.hpp"
// IWYU pragma: end_exports
