#include "cli/protocols/ibe_input.hpp"

#include <fmt/format.h>

#include "cli/protocols/bare_points.hpp"
#include "cli/protocols/input_forms.hpp"
#include "cli/protocols/key_folder.hpp"
#include "cli/usage_error.hpp"

namespace pairex::cli {

void PlacementOptions::require_agreement(const ibe::Parameters& parameters) const {
  if (curve.named.value_or(parameters.curve()) == parameters.curve() &&
      identities.value_or(parameters.identities()) == parameters.identities()) {
    return;
  }
  throw Error(fmt::format("the file is for {} with identities in {}, which the options contradict",
                          parameters.curve().name(), group_name(parameters.identities())));
}

ibe::Parameters ParametersInput::read(const Console& console) const {
  return load_public(argument, "--params", console, [&](std::string_view text) {
    if (const auto points = bare_points_in(text, curve, {})) {
      const detail::AnyElement point = only_point(*points);
      return ibe::Parameters::decode(curve, detail::opposite(point.group()), point.encode());
    }
    require_heading(text);
    const auto parameters = ibe::Parameters::from_text(text);
    PlacementOptions{curve, {}}.require_agreement(parameters);
    return parameters;
  });
}

ibe::MasterKey load_master_key(const std::string& path, const PlacementOptions& placement,
                               const Console& console) {
  require_secret_in_file(path, "--master");
  return load(path, console, [&](std::string_view text) {
    if (const auto bytes = bare_hex(text)) {
      if (!placement.identities)
        throw Error("a bare master key does not name its groups: give --identities g1 or g2");
      return ibe::MasterKey::decode(placement.curve, *placement.identities, *bytes);
    }
    const auto master = ibe::MasterKey::from_text(text);
    placement.require_agreement(master.parameters());
    return master;
  });
}

std::vector<ibe::UserKey> UserKeysInput::read(const std::string& other_input,
                                              const Console& console) const {
  for (const std::string& path : paths) require_secret_in_file(path, "--key");
  std::vector<std::string> inputs = paths;
  inputs.insert(inputs.end(), {parameters.argument, other_input});
  require_one_standard_input(inputs);
  if (parameters.argument.empty() && !parameters.curve.named && identity.count() == 0)
    return load_user_keys(paths, console);

  if (parameters.argument.empty() || identity.count() != 1 || paths.size() != 1)
    throw UsageError("--params, --curve and one identity go with one --key in bare hex");
  const std::string owner = identity.read({}, console)[0];
  const ibe::Parameters system = parameters.read(console);
  return {load(paths[0], console, [&](std::string_view text) {
    const auto bytes = bare_hex(text);
    if (!bytes) return ibe::UserKey::decode(system, owner, ibe::UserKey::from_text(text).encode());
    const detail::AnyElement key =
        only_point(read_bare_points(system.curve(), system.identities(), *bytes));
    return ibe::UserKey::decode(system, owner, key.encode());
  })};
}

}  // namespace pairex::cli
