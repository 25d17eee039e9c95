// Reads IBE's keys from pairex's files, or from the bare bytes of other tools such as drand's
// kyber. Bare bytes are read by the options beside them, and a file must agree with those.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/curves/built_curves.hpp"
#include "cli/protocols/identity.hpp"
#include "protocols/ibe/ibe.hpp"

namespace pairex::cli {

/// `--curve` and `--identities`.
struct PlacementOptions {
  CurveOption curve;
  std::optional<Group> identities;

  /// Throws `Error` if the parameters contradict an option that was given.
  void require_agreement(const ibe::Parameters& parameters) const;
};

/// `--params` and `--curve`.
struct ParametersInput {
  std::string argument;
  CurveOption curve;

  [[nodiscard]] ibe::Parameters read(const Console& console) const;
};

[[nodiscard]] ibe::MasterKey load_master_key(const std::string& path,
                                             const PlacementOptions& placement,
                                             const Console& console);

/// Every `--key`. One key in bare hex comes with `--params` and its identity.
struct UserKeysInput {
  std::vector<std::string> paths;
  ParametersInput parameters;
  IdentityOptions identity;

  /// `other_input` is a file that the command reads too.
  [[nodiscard]] std::vector<ibe::UserKey> read(const std::string& other_input,
                                               const Console& console) const;
};

}  // namespace pairex::cli
