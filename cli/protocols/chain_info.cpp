#include "cli/protocols/chain_info.hpp"

#include <nlohmann/json.hpp>

#include "cli/protocols/bare_points.hpp"
#include "cli/protocols/input_forms.hpp"
#include "core/error.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {
namespace {

class DrandFields {
 public:
  /// `what` names the reply in messages.
  DrandFields(std::string_view text, std::string what) : what_(std::move(what)) {
    require_utf8(text);
    try {
      root_ = nlohmann::json::parse(text);
    } catch (const nlohmann::json::exception& error) {
      const std::string message = error.what();
      const std::size_t start = message.find("] ") + 2;
      throw Error("expected drand's " + what_ + " as JSON in UTF-8: " +
                  message.substr(start, message.find(';') - start).substr(0, 160));
    }
  }

  /// Finds a field by its name in the newer JSON form, or else by its path in the older form.
  [[nodiscard]] const nlohmann::json* find(const std::string& name,
                                           const std::string& older) const {
    for (const std::string& path : {name, older}) {
      const nlohmann::json::json_pointer pointer("/" + path);
      if (root_.contains(pointer)) return &root_.at(pointer);
    }
    return nullptr;
  }

  [[nodiscard]] std::string text(const std::string& name, const std::string& older) const {
    const nlohmann::json* field = find(name, older);
    if (field == nullptr || !field->is_string())
      refuse(name == older ? name : name + "' or '" + older, "text");
    return field->get<std::string>();
  }

  [[nodiscard]] std::vector<std::uint8_t> bytes(const std::string& name,
                                                const std::string& older) const {
    const auto value = detail::read_hex(text(name, older));
    if (!value) refuse(name, "hex");
    return {value->begin(), value->end()};
  }

  [[nodiscard]] std::chrono::seconds seconds(const std::string& name) const {
    const nlohmann::json* field = find(name, name);
    if (field == nullptr || !field->is_number_integer()) refuse(name, "a whole number");
    return std::chrono::seconds(field->get<std::int64_t>());
  }

  [[nodiscard]] std::uint64_t count(const std::string& name) const {
    const nlohmann::json* field = find(name, name);
    if (field == nullptr || !field->is_number_unsigned()) refuse(name, "a whole number");
    return field->get<std::uint64_t>();
  }

 private:
  [[noreturn]] void refuse(const std::string& name, const std::string& kind) const {
    throw Error("the " + what_ + " needs a field '" + name + "' with " + kind);
  }

  std::string what_;
  nlohmann::json root_;
};

}  // namespace

timelock::Chain read_chain(std::string_view text) {
  const DrandFields fields(text, "chain info");
  const bool is_named = fields.find("beacon_id", "metadata/beaconID") != nullptr;
  const timelock::Chain chain({
      .scheme = fields.text("scheme", "schemeID"),
      .beacon_id = is_named ? fields.text("beacon_id", "metadata/beaconID") : "",
      .public_key = fields.bytes("public_key", "public_key"),
      .genesis_seed = fields.bytes("genesis_seed", "groupHash"),
      .genesis_time = std::chrono::sys_seconds(fields.seconds("genesis_time")),
      .period = fields.seconds("period"),
  });
  if (fields.bytes("chain_hash", "hash") != chain.hash())
    throw Error("the chain info is damaged: its fields do not give its hash");
  return chain;
}

bool is_chain_info(std::string_view text) {
  return DrandFields(text, "reply").find("public_key", "public_key") != nullptr;
}

Beacon read_beacon(std::string_view text) {
  if (is_json_object(text)) {
    const DrandFields fields(text, "beacon");
    return {fields.count("round"), fields.bytes("signature", "signature")};
  }
  const AnyCurve curve = AnyCurve::named("bls12-381");
  // Bytes that are no point are left for the chain to refuse, since its message names the round.
  if (const auto bytes = bare_bytes(text); bytes && !group_of_bare_points(curve, *bytes))
    return {std::nullopt, {bytes->begin(), bytes->end()}};
  const auto points = bare_points_in(text, curve, {});
  if (!points) throw Error("expected a drand node's reply in JSON, or whole bytes in hex");
  const SecretBytes bytes = only_point(*points).encode();
  return {std::nullopt, {bytes.begin(), bytes.end()}};
}

}  // namespace pairex::cli
