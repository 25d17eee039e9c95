#include "cli/age_plugin/plugin.hpp"

#include <fmt/format.h>

#include <concepts>
#include <map>

#include "cli/age_plugin/connection.hpp"
#include "cli/usage_error.hpp"
#include "core/text_file.hpp"
#include "protocols/age/file.hpp"
#include "protocols/ibe/age_keys.hpp"
#include "protocols/ibe/state.hpp"

namespace pairex::cli {
namespace {

using detail::age::Stanza;

/// What age sends in the first phase of either state machine.
struct AgeRequest {
  explicit AgeRequest(AgeConnection& age) {
    while (auto command = age.receive()) add(*std::move(command));
  }

  std::vector<SecretText> recipients, identities;
  std::vector<SecretBytes> file_keys;
  /// The stanzas of each header, by the index of its file.
  std::map<std::uint64_t, std::vector<Stanza>> headers;

 private:
  /// The protocol has unknown commands ignored.
  void add(Stanza command) {
    std::vector<SecretText>& words = command.arguments;
    const auto require = [&](bool holds) {
      if (!holds) throw Error("age sent a malformed " + detail::quoted(words[0]));
    };
    if (words[0] == "add-recipient" || words[0] == "add-identity") {
      require(words.size() == 2);
      (words[0] == "add-recipient" ? recipients : identities).push_back(words[1]);
    } else if (words[0] == "wrap-file-key") {
      require(command.body.size() == detail::age::file_key_size);
      file_keys.push_back(command.body);
    } else if (words[0] == "recipient-stanza") {
      const auto file = words.size() > 2 ? detail::read_count(words[1]) : std::nullopt;
      require(file.has_value());
      words.erase(words.begin(), words.begin() + 2);
      headers[file.value_or(0)].push_back(std::move(command));
    }
  }
};

/// Calls `take` on each key, and tells age of each that it refuses. Returns whether it took all.
template <std::invocable<std::string_view> Take>
bool take_keys(AgeConnection& age, std::string_view kind, std::span<const SecretText> keys,
               Take take) {
  bool took_all = true;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    try {
      take(keys[i]);
    } catch (const Error& error) {
      age.send_error(fmt::format("{} {}", kind, i), error.what());
      took_all = false;
    }
  }
  return took_all;
}

void wrap_file_keys(AgeConnection& age, const AgeRequest& request) {
  std::vector<detail::IbeSender> senders;
  const auto add_recipient = [&](std::string_view text) {
    const auto [parameters, identity] = detail::AgeRecipient::from_text(text);
    senders.emplace_back(parameters, identity, request.file_keys.size());
  };
  const auto add_identity = [&](std::string_view text) {
    const ibe::UserKey key = detail::AgeIdentity::from_text(text).key;
    senders.emplace_back(key.parameters(), key.identity(), request.file_keys.size());
  };
  if (!take_keys(age, "recipient", request.recipients, add_recipient) ||
      !take_keys(age, "identity", request.identities, add_identity)) {
    return;
  }
  for (const detail::IbeSender& sender : senders) {
    if (const auto warning = weakness_warning(sender.parameters.curve())) age.show(*warning);
    for (std::size_t file = 0; file < request.file_keys.size(); ++file) {
      Stanza command = sender.stanza(request.file_keys[file], {});
      command.arguments.insert(command.arguments.begin(),
                               {"recipient-stanza", SecretText(std::to_string(file))});
      age.send(command);
    }
  }
}

/// Whether a stanza has our type and version, but a shape that no sender gives it. Only the sizes
/// on the curves of `keys` are known.
bool is_malformed(const Stanza& stanza, std::span<const ibe::UserKey> keys) {
  const std::vector<SecretText>& label = stanza.arguments;
  if (label[0] != detail::ibe_format || (label.size() > 1 && label[1] != detail::ibe_version))
    return false;
  return label.size() != 3 || std::ranges::any_of(keys, [&](const ibe::UserKey& key) {
           const AnyCurve curve = key.parameters().curve();
           const auto has_size_for = [&](Group identities) {
             return stanza.body.size() ==
                    detail::wrapped_size(curve, identities, detail::age::file_key_size);
           };
           return label[2] == curve.name() && !has_size_for(Group::g1) && !has_size_for(Group::g2);
         });
}

void unwrap_file_keys(AgeConnection& age, const AgeRequest& request) {
  std::vector<ibe::UserKey> keys;
  const auto add_identity = [&](std::string_view text) {
    keys.push_back(detail::AgeIdentity::from_text(text).key);
  };
  if (!take_keys(age, "identity", request.identities, add_identity)) return;
  for (const auto& [file, stanzas] : request.headers) {
    const auto malformed =
        std::ranges::find_if(stanzas, [&](const Stanza& each) { return is_malformed(each, keys); });
    if (malformed != stanzas.end()) {
      age.send_error(fmt::format("stanza {} {}", file, malformed - stanzas.begin()),
                     "the header is damaged: a pairex-ibe stanza has the wrong arguments or size");
    } else if (auto file_key = detail::ibe_file_key(keys, stanzas)) {
      age.send({{"file-key", SecretText(std::to_string(file))}, *std::move(file_key)});
    }
  }
}

}  // namespace

void serve_age(std::string_view state_machine, const Console& console) {
  const bool wraps = state_machine == "recipient-v1";
  if (!wraps && state_machine != "identity-v1") {
    throw UsageError("--age-plugin takes recipient-v1 or identity-v1, not " +
                     detail::quoted(state_machine));
  }
  AgeConnection age(console);
  (wraps ? wrap_file_keys : unwrap_file_keys)(age, AgeRequest(age));
  age.finish();
}

}  // namespace pairex::cli
