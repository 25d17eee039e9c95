#include "cli/protocols/timelock.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/io/buffered_input.hpp"
#include "cli/protocols/chain_info.hpp"
#include "cli/protocols/input_forms.hpp"
#include "cli/protocols/time_text.hpp"
#include "cli/usage_error.hpp"
#include "core/text_file.hpp"
#include "protocols/age/file.hpp"

namespace pairex::cli {
namespace {

using std::chrono::sys_seconds;

timelock::Chain load_chain(const std::optional<std::string>& path, const Transfer& transfer,
                           const Console& console) {
  if (!path) return timelock::Chain::quicknet();
  require_one_standard_input({*path, transfer.input});
  return load_public(*path, "--chain", console, read_chain);
}

std::uint64_t round_of(const TimelockEncryptOptions& options, const timelock::Chain& chain) {
  if (options.time && !options.round) return chain.round_at(read_time(*options.time));
  if (options.time || !options.round) throw UsageError("give either --round or --at");
  const std::uint64_t round = detail::read_count(*options.round).value_or(0);
  if (round == 0)
    throw UsageError("--round takes a number from 1, not " + detail::quoted(*options.round));
  return round;
}

bool has_passed(sys_seconds time) {
  return time <= std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// Says which signatures would open the file, and where to get the first.
[[noreturn]] void ask_for_signature(const std::string& path, const timelock::Chain& chain,
                                    const Console& console) {
  InputFile file(path, console);
  const auto stanzas = detail::age::read_header(BufferedInput(file).stream()).stanzas;
  std::vector<std::string> locks;
  std::string address;
  for (const detail::age::Stanza& stanza : stanzas) {
    if (!detail::Timelock::is_one(stanza)) continue;
    const auto lock = detail::Timelock::of(stanza);
    locks.push_back(lock_text(lock, chain));
    if (address.empty()) address = fmt::format("/{}/public/{}", lock.chain_hash, lock.round);
  }
  if (locks.empty())
    throw Error(detail::age::missing_stanza_message(detail::Timelock::type, stanzas));
  throw UsageError(fmt::format("the file waits for {}; give --signature with a node's reply to {}",
                               fmt::join(locks, ", or "), address));
}

}  // namespace

std::string lock_text(const detail::Timelock& lock, const std::optional<timelock::Chain>& chain) {
  const std::string round =
      fmt::format("round {} of the drand chain {}", lock.round, lock.chain_hash);
  if (!chain || lock.chain_hash != std::string_view(detail::to_hex(chain->hash())))
    return round + ", whose time needs that chain's info in --chain";
  try {
    const sys_seconds due = chain->time_of(lock.round);
    return fmt::format("{}, which {} due at {}", round, has_passed(due) ? "was" : "is",
                       time_text(due));
  } catch (const Error& error) {
    return fmt::format("{}, but {}", round, error.what());
  }
}

void execute(const TimelockEncryptOptions& options, const Console& console) {
  const timelock::Chain chain = load_chain(options.chain, options.transfer, console);
  const std::uint64_t round = round_of(options, chain);
  const sys_seconds due = chain.time_of(round);
  const std::string when = time_text(due);
  if (has_passed(due) && !options.transfer.force) {
    throw Error(fmt::format(
        "round {} was due at {}, so anyone could open the file: give a later one, or --force",
        round, when));
  }
  options.transfer.encrypt(console, [&](std::istream& in, std::ostream& out) {
    chain.encrypt_file(round, in, out, options.transfer.form());
  });
  report(console,
         has_passed(due)
             ? fmt::format("warning: round {} was due at {}: anyone can open the file", round, when)
             : fmt::format("locked until round {}, due at {}", round, when));
}

void execute(const TimelockDecryptOptions& options, const Console& console) {
  const timelock::Chain chain = load_chain(options.chain, options.transfer, console);
  if (!options.signature) ask_for_signature(options.transfer.input, chain, console);
  require_one_standard_input(
      {*options.signature, options.transfer.input, options.chain.value_or("")});
  const Beacon beacon = load_public(*options.signature, "--signature", console, read_beacon);
  options.transfer.decrypt(console, [&](std::istream& in, std::ostream& out) {
    beacon.round ? chain.decrypt_file(*beacon.round, beacon.signature, in, out)
                 : chain.decrypt_file(beacon.signature, in, out);
  });
}

}  // namespace pairex::cli
