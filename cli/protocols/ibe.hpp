// pairex ibe
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/curves/built_curves.hpp"
#include "cli/io/destination.hpp"
#include "cli/io/transfer.hpp"
#include "cli/protocols/ibe_input.hpp"

namespace pairex::cli {

/// `--threshold`, and a `--share` for each holder.
struct SharingOptions {
  std::uint32_t threshold = 0;
  std::vector<std::string> paths;

  [[nodiscard]] bool is_given() const { return threshold > 0 || !paths.empty(); }
  [[nodiscard]] std::vector<KeyOutput> shares_of(const ibe::MasterKey& master) const;
};

struct IbeSetupOptions {
  std::optional<std::string> master;
  SharingOptions sharing;
  std::string parameters;
  PlacementOptions placement;
  bool force = false;
};

struct IbeSplitOptions {
  std::string master;
  PlacementOptions placement;
  SharingOptions sharing;
  bool force = false;
};

struct IbeExtractOptions {
  std::optional<std::string> master, share, output;
  PlacementOptions placement;
  IdentityOptions identities;
  bool force = false;
};

struct IbeCombineOptions {
  ParametersInput parameters;
  IdentityOptions identities;
  std::vector<std::string> parts;
  std::optional<std::string> output;
  bool force = false;
};

struct IbeEncryptOptions {
  ParametersInput parameters;
  IdentityOptions identities;
  Transfer transfer;
};

struct IbeDecryptOptions {
  UserKeysInput keys;
  Transfer transfer;
};

struct IbeAgeRecipientOptions {
  ParametersInput parameters;
  IdentityOptions identities;
  std::string output = "-";
  bool force = false;
};

struct IbeAgeIdentityOptions {
  UserKeysInput keys;
  std::optional<std::string> output;
  bool force = false;
};

struct IbeDemoOptions {
  CurveOption curve;
};

void execute(const IbeSetupOptions& options, const Console& console);
void execute(const IbeSplitOptions& options, const Console& console);
void execute(const IbeExtractOptions& options, const Console& console);
void execute(const IbeCombineOptions& options, const Console& console);
void execute(const IbeEncryptOptions& options, const Console& console);
void execute(const IbeDecryptOptions& options, const Console& console);
void execute(const IbeAgeRecipientOptions& options, const Console& console);
void execute(const IbeAgeIdentityOptions& options, const Console& console);
void execute(const IbeDemoOptions& options, const Console& console);

}  // namespace pairex::cli
