// pairex ibe
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/curves/built_curves.hpp"
#include "cli/io/destination.hpp"
#include "cli/io/transfer.hpp"
#include "cli/protocols/identity.hpp"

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
  CurveOption curve;
  std::optional<Group> identities;
  bool force = false;
};

struct IbeSplitOptions {
  std::string master;
  SharingOptions sharing;
  bool force = false;
};

struct IbeExtractOptions {
  std::optional<std::string> master, share, output;
  IdentityOptions identities;
  bool force = false;
};

struct IbeCombineOptions {
  std::string parameters;
  IdentityOptions identities;
  std::vector<std::string> parts;
  std::optional<std::string> output;
  bool force = false;
};

struct IbeEncryptOptions {
  std::string parameters;
  IdentityOptions identities;
  Transfer transfer;
};

struct IbeDecryptOptions {
  std::vector<std::string> keys;
  Transfer transfer;
};

struct IbeAgeRecipientOptions {
  std::string parameters, output = "-";
  IdentityOptions identities;
  bool force = false;
};

struct IbeAgeIdentityOptions {
  std::vector<std::string> keys;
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
