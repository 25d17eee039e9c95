// pairex ibe split and combine
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/io/input_file.hpp"
#include "cli/protocols/ibe.hpp"
#include "cli/protocols/input_forms.hpp"
#include "cli/usage_error.hpp"
#include "protocols/ibe/holder.hpp"

namespace pairex::cli {
namespace {

/// The parts of one split that are right, and the files that they came from.
struct Quorum {
  std::vector<ibe::PartialKey> parts;
  std::vector<std::string> paths;

  [[nodiscard]] std::ptrdiff_t surplus() const {
    return std::ssize(parts) - static_cast<std::ptrdiff_t>(parts[0].threshold());
  }
};

/// Sorts the parts by their split. Each part that is wrong or repeated is named, and left out.
std::map<SecretBytes, Quorum> right_parts(const std::vector<std::string>& paths,
                                          const ibe::Parameters& parameters, ByteView identity,
                                          const Console& console) {
  std::map<SecretBytes, Quorum> splits;
  const auto take = [&](const std::string& path, std::string_view text) {
    try {
      const auto part = ibe::PartialKey::from_text(text);
      const detail::IbePartialKey& state = detail::Access::state(part);
      state.require_for(parameters, identity);
      Quorum& quorum = splits[state.holder.split];
      if (std::ranges::count(quorum.parts, part.index(), &ibe::PartialKey::index) > 0)
        throw Error("the part of " + state.holder.name() + " is there twice");
      quorum.parts.push_back(part);
      quorum.paths.push_back(path);
    } catch (const Error& error) {
      report(console, fmt::format("warning: left out: {}: {}", path, error.what()));
    }
  };
  for (const std::string& path : paths) {
    try {
      load(path, console, [&](std::string_view text) {
        for (const std::string_view file : joined_files(text))
          take(path == "-" ? "standard input" : path, file);
      });
    } catch (const Error& error) {
      report(console, fmt::format("warning: left out: {}", error.what()));
    }
  }
  return splits;
}

}  // namespace

std::vector<KeyOutput> SharingOptions::shares_of(const ibe::MasterKey& master) const {
  if (threshold < 2 || threshold > paths.size())
    throw UsageError("give a --share for each holder, and a --threshold from 2 to their number");
  std::vector<KeyOutput> keys;
  for (const auto& share : ibe::split(master, threshold, static_cast<std::uint32_t>(paths.size())))
    keys.push_back({paths[keys.size()], share.to_text(), Content::secret_key});
  return keys;
}

void execute(const IbeSplitOptions& options, const Console& console) {
  for (const std::string& path : options.sharing.paths) require_other_file(options.master, path);
  const auto master = load_master_key(options.master, options.placement, console);
  write_keys(options.sharing.shares_of(master), options.force, master.parameters().curve(),
             console);
}

void execute(const IbeCombineOptions& options, const Console& console) {
  if (options.identities.count() != 1) throw UsageError("give one --id or --id-hex");
  std::vector<std::string> inputs = options.parts;
  inputs.push_back(options.parameters.argument);
  const std::string identity = options.identities.read(inputs, console)[0];
  for (const std::string& path : inputs) require_other_file(path, options.output.value_or("-"));
  const auto parameters = options.parameters.read(console);

  const auto splits = right_parts(options.parts, parameters, identity, console);
  if (splits.empty()) throw Error("no part is right for this identity and these parameters");
  const Quorum& best = std::ranges::max_element(splits, {}, [](const auto& split) {
                         return split.second.surplus();
                       })->second;
  for (const auto& [label, other] : splits) {
    if (&other == &best) continue;
    for (const std::string& path : other.paths) {
      report(console, fmt::format("warning: left out: {} is of another split of the key than {}",
                                  path, best.paths[0]));
    }
  }
  const SecretText key = ibe::combine(parameters, identity, best.parts).to_text();
  Destination(options.output, Content::secret_key, options.force, console).write(key).commit();
}

}  // namespace pairex::cli
