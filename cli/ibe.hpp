// pairex ibe
#pragma once

#include <optional>
#include <string>

#include "cli/destination.hpp"
#include "cli/transfer.hpp"

namespace pairex::cli {

struct IbeSetupOptions {
  KeyPairFiles files;
  AnyCurve curve;
  std::optional<Group> identities;
};

struct IbeExtractOptions {
  std::string master, identity, output = "-";
  bool force = false;
};

struct IbeEncryptOptions {
  std::string parameters, identity;
  Transfer transfer;
};

struct IbeDecryptOptions {
  std::string key;
  Transfer transfer;
};

struct IbeDemoOptions {
  AnyCurve curve;
};

void execute(const IbeSetupOptions& options, const Console& console);
void execute(const IbeExtractOptions& options, const Console& console);
void execute(const IbeEncryptOptions& options, const Console& console);
void execute(const IbeDecryptOptions& options, const Console& console);
void execute(const IbeDemoOptions& options, const Console& console);

}  // namespace pairex::cli
