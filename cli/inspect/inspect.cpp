#include "cli/inspect/inspect.hpp"

#include <fmt/format.h>

#include <ostream>

#include "cli/curves/built_curves.hpp"
#include "cli/inspect/description.hpp"
#include "cli/io/buffered_input.hpp"
#include "cli/protocols/chain_info.hpp"
#include "cli/protocols/identity.hpp"
#include "cli/protocols/input_forms.hpp"

namespace pairex::cli {
namespace {

constexpr std::string_view typed_text = "text on the command line";

/// An argument that is not a file's name may be a secret key, so it is not repeated.
std::string shown_name(const std::string& argument) {
  if (is_value(argument)) return std::string(typed_text);
  return is_plain_identity(argument) ? argument : detail::quoted(argument);
}

std::vector<Description> describe_input(const std::string& path,
                                        const std::optional<timelock::Chain>& chain,
                                        const Console& console) {
  if (is_value(path)) return load_public(path, std::string(typed_text), console, describe_keys);
  InputFile file(path, console);
  // A ciphertext may have any size. Anything else is refused if it fills this.
  SecretText start(detail::max_text_bytes + 1, '\0');
  start.resize(file.read(start));
  try {
    if (is_age_file(start)) return {describe_age_file(BufferedInput(file, start).stream(), chain)};
    if (const auto message = describe_ibe_message(start)) return {*message};
    return describe_keys(start);
  } catch (const Error& error) {
    throw Error(file.name() + ": " + error.what());
  }
}

}  // namespace

std::string curve_and_strength(std::string_view name) {
  const auto curve = std::ranges::find(built_curves(), name, &BuiltCurve::name);
  if (curve == built_curves().end()) return detail::quoted(name) + ", which this build lacks";
  return fmt::format("{}, with {}about {} bits of security", name,
                     curve->security_bits < least_safe_bits ? "only " : "", curve->security_bits);
}

void execute(const InspectOptions& options, const Console& console) {
  std::vector<std::string> paths = options.inputs;
  if (options.chain) paths.push_back(*options.chain);
  require_one_standard_input(paths);
  std::optional<timelock::Chain> chain;
  if (options.chain) chain = load_public(*options.chain, "--chain", console, read_chain);

  std::size_t refused = 0;
  const char* gap = "";
  for (const std::string& path : options.inputs) {
    try {
      for (Description& description : describe_input(path, chain, console)) {
        if (options.inputs.size() > 1)
          description.emplace(description.begin(), "file", shown_name(path));
        console.out << std::exchange(gap, "\n");
        for (const auto& [name, value] : description)
          console.out << fmt::format("{:<13}{}\n", name + ":", value);
      }
    } catch (const Error& error) {
      if (options.inputs.size() == 1) throw;
      flush_output(console);
      report(console, error.what());
      ++refused;
    }
  }
  if (refused > 0)
    throw Error(fmt::format("could not describe {} of {} files", refused, options.inputs.size()));
}

}  // namespace pairex::cli
