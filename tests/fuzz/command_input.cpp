// What only the command reads: lists of identities, other tools' keys and points, and age's
// messages to its plugin.
#include <algorithm>
#include <set>
#include <sstream>

#include "cli/protocols/chain_info.hpp"
#include "cli/protocols/identity.hpp"
#include "cli/protocols/identity_list.hpp"
#include "cli/protocols/key_folder.hpp"
#include "cli/protocols/sig_input.hpp"
#include "cli/run.hpp"
#include "tests/fuzz/targets.hpp"

namespace pairex::fuzz {
namespace {

/// Runs the command with the input as its standard input, and returns what it prints.
std::string output_of(const std::vector<std::string>& arguments, std::string_view input) {
  std::istringstream in{std::string(input)};
  std::ostringstream out, err;
  const cli::Status status = cli::run(arguments, {in, out, err});
  require((status == cli::Status::done) == err.str().empty(), "a refusal has a cause");
  require(std::ranges::none_of(out.str(), [](unsigned char c) { return c < ' ' && c != '\n'; }),
          "the output has no control character");
  return out.str();
}

}  // namespace

void identity_lists(std::string_view input) {
  std::set<std::string> identities{std::string(input)};
  if (const auto list = attempt([&] { return cli::read_identity_list(input); })) {
    require(std::ranges::all_of(*list, cli::is_plain_identity), "a list has plain identities");
    identities.insert(list->begin(), list->end());
  }
  const auto names = cli::file_names_for(std::vector(identities.begin(), identities.end()));
  require(std::set(names.begin(), names.end()).size() == identities.size(), "names differ");
  for (const std::string& name : names) {
    require(!name.empty() && name.size() < 240 && !name.starts_with('.') &&
                name.find_first_of(std::string_view("/\0", 2)) == std::string::npos,
            "a name stays in its folder");
  }
}

void other_tools(std::string_view input) {
  output_of({"inspect"}, input);
  attempt([&] { return cli::read_beacon(input); });
  attempt([&] { return cli::read_user_keys(input); });
  const cli::SuiteOptions any_group{{}, bls::Scheme::basic, {}};
  const auto keys = attempt([&] { return cli::read_public_keys(input, any_group); });
  const auto signatures = attempt([&] { return cli::read_signatures(input, any_group); });
  require((!keys || !keys->empty()) && (!signatures || !signatures->empty()), "no list is empty");
  attempt([&] { return cli::read_secret_key(input, {{}, bls::Scheme::basic, Group::g1}); });
}

void age_plugin(std::string_view input) {
  const std::string wrapped = output_of({"--age-plugin=recipient-v1"}, input);
  require(wrapped.find("-> error ") == std::string::npos ||
              wrapped.find("-> recipient-stanza ") == std::string::npos,
          "no stanza comes with an error");
  output_of({"--age-plugin=identity-v1"}, input);
}

}  // namespace pairex::fuzz
