// pairex timelock
#pragma once

#include <optional>
#include <string>

#include "cli/io/transfer.hpp"
#include "protocols/timelock/stanza.hpp"
#include "protocols/timelock/timelock.hpp"

namespace pairex::cli {

struct TimelockEncryptOptions {
  std::optional<std::string> chain, round, time;
  Transfer transfer;
};

struct TimelockDecryptOptions {
  std::optional<std::string> chain, signature;
  Transfer transfer;
};

/// Says what a file waits for: the round and its chain, and when it is due if that is `chain`.
[[nodiscard]] std::string lock_text(const detail::Timelock& lock,
                                    const std::optional<timelock::Chain>& chain);

void execute(const TimelockEncryptOptions& options, const Console& console);
void execute(const TimelockDecryptOptions& options, const Console& console);

}  // namespace pairex::cli
