#include "cli/protocols/sig_input.hpp"

#include <concepts>

#include "cli/protocols/bare_points.hpp"
#include "cli/protocols/input_forms.hpp"
#include "protocols/bls/state.hpp"

namespace pairex::cli {
namespace {

/// The same bytes are a key in every scheme, but a signature in only one, so there is no default.
bls::Scheme stated_scheme(const SuiteOptions& options) {
  if (options.scheme) return *options.scheme;
  throw Error(
      "bare bytes do not name their scheme: give --scheme basic, augmented or pop (Ethereum's)");
}

void require_stated_suite(const bls::Suite& suite, const SuiteOptions& options) {
  detail::require_same(
      suite, {options.curve.named.value_or(suite.curve), options.scheme.value_or(suite.scheme),
              options.keys.value_or(suite.keys)});
}

template <class Value>
  requires std::same_as<Value, bls::PublicKey> || std::same_as<Value, bls::Signature>
std::vector<Value> read_bls_values(std::string_view text, const SuiteOptions& options) {
  // Maps the group of the keys to that of the values, and back.
  const auto across = [](Group group) {
    return std::same_as<Value, bls::PublicKey> ? group : detail::opposite(group);
  };
  std::vector<Value> values;
  const auto group = options.keys ? std::optional(across(*options.keys)) : std::nullopt;
  if (const auto points = bare_points_in(text, options.curve, group)) {
    const bls::Scheme scheme = stated_scheme(options);
    for (const detail::AnyElement& point : *points)
      values.push_back(
          Value::decode({options.curve, scheme, across(point.group())}, point.encode()));
    return values;
  }
  require_heading(text);
  for (const std::string_view file : joined_files(text))
    require_stated_suite(values.emplace_back(Value::from_text(file)).suite(), options);
  return values;
}

}  // namespace

std::vector<bls::PublicKey> read_public_keys(std::string_view text, const SuiteOptions& options) {
  return read_bls_values<bls::PublicKey>(text, options);
}

std::vector<bls::Signature> read_signatures(std::string_view text, const SuiteOptions& options) {
  return read_bls_values<bls::Signature>(text, options);
}

bls::SecretKey read_secret_key(std::string_view text, const SuiteOptions& options) {
  if (const auto bytes = bare_hex(text)) {
    const bls::Scheme scheme = stated_scheme(options);
    if (!options.keys)
      throw Error("a bare secret key does not name its group: give --keys g1 (Ethereum's) or g2");
    return bls::SecretKey::decode({options.curve, scheme, *options.keys}, *bytes);
  }
  require_heading(text);
  const auto key = bls::SecretKey::from_text(text);
  require_stated_suite(key.public_key().suite(), options);
  return key;
}

}  // namespace pairex::cli
