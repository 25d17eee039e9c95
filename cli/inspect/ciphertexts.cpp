// Describes ciphertexts by their headers, which nothing authenticates until a key opens them.
#include <fmt/format.h>

#include <algorithm>

#include "cli/inspect/description.hpp"
#include "cli/protocols/timelock.hpp"
#include "protocols/age/file.hpp"
#include "protocols/ibe/state.hpp"

namespace pairex::cli {
namespace {

/// The curve that the label of an IBE ciphertext names.
std::string labelled_curve(std::span<const SecretText> label) {
  if (label.size() == 3 && label[1] == detail::ibe_version) return curve_and_strength(label[2]);
  return "an unknown curve, in a format that this pairex does not read";
}

std::string recipient_of(const detail::age::Stanza& stanza,
                         const std::optional<timelock::Chain>& chain) {
  const std::string_view type = stanza.arguments[0];
  if (type == detail::ibe_format) return "a hidden identity on " + labelled_curve(stanza.arguments);
  if (detail::Timelock::is_one(stanza)) return lock_text(detail::Timelock::of(stanza), chain);
  if (type == "scrypt") return "a passphrase, for age";
  return "a stanza of type " + detail::quoted(type) + ", for age";
}

}  // namespace

Description describe_age_file(std::istream& in, const std::optional<timelock::Chain>& chain) {
  const std::vector<detail::age::Stanza> stanzas = detail::age::read_header(in).stanzas;
  Description description{{"kind", "age file"}, {"recipients", std::to_string(stanzas.size())}};
  const bool has_lock = std::ranges::any_of(stanzas, detail::Timelock::is_one);
  const auto known = has_lock && !chain ? timelock::Chain::quicknet() : chain;
  std::vector<std::string> recipients;
  recipients.reserve(stanzas.size());
  for (const detail::age::Stanza& stanza : stanzas)
    recipients.push_back(recipient_of(stanza, known));
  // Neighbours that read the same share a line.
  for (auto first = recipients.begin(); first != recipients.end();) {
    const auto last = std::find_if(first, recipients.end(),
                                   [&](const std::string& other) { return other != *first; });
    description.emplace_back(
        "to", last - first == 1 ? *first : fmt::format("{} times {}", last - first, *first));
    first = last;
  }
  if (has_lock) description.emplace_back("curve", curve_and_strength("bls12-381"));
  return description;
}

std::optional<Description> describe_ibe_message(std::string_view start) {
  if (!start.starts_with(std::string(detail::ibe_format) + " ")) return {};
  const auto label =
      detail::age::split_words(start.substr(0, std::min<std::size_t>(start.find('\n'), 64)));
  return Description{{"kind", "message from ibe::Sender::encrypt"},
                     {"recipients", "1"},
                     {"to", "a hidden identity on " + labelled_curve(label)}};
}

}  // namespace pairex::cli
