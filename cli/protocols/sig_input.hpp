// Reads BLS keys and signatures from pairex's files, or from the bare bytes of other tools.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cli/curves/built_curves.hpp"
#include "protocols/bls/bls.hpp"

namespace pairex::cli {

/// `--curve`, `--scheme` and `--keys`. Bare bytes are read by them, and a file must agree with
/// them.
struct SuiteOptions {
  CurveOption curve;
  std::optional<bls::Scheme> scheme;
  std::optional<Group> keys;
};

// A text may hold several keys or signatures. Bare bytes need a scheme, and show their own group.
[[nodiscard]] std::vector<bls::PublicKey> read_public_keys(std::string_view text,
                                                           const SuiteOptions& options);
[[nodiscard]] std::vector<bls::Signature> read_signatures(std::string_view text,
                                                          const SuiteOptions& options);

/// A bare secret key is in hex, and needs a scheme and a group.
[[nodiscard]] bls::SecretKey read_secret_key(std::string_view text, const SuiteOptions& options);

}  // namespace pairex::cli
