// All of pairex's public interface.
#pragma once

// IWYU pragma: begin_exports
#include "core/backend.hpp"
#include "core/error.hpp"
#include "core/expand_message.hpp"
#include "cost/profile.hpp"
#include "cost/recorder.hpp"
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
#include "protocols/bbs.hpp"
#include "protocols/bls.hpp"
#include "protocols/bls_threshold.hpp"
#include "protocols/ethereum.hpp"
#include "protocols/hess.hpp"
#include "protocols/ibe.hpp"
#include "protocols/timelock.hpp"
// IWYU pragma: end_exports
