#include "tools/reference/declaration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <concepts>
#include <fstream>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <set>
#include <type_traits>

#include "tools/reference/refusal.hpp"

namespace pairex::reference {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_file_bytes = 16384;
constexpr std::size_t max_name_length = 32;
constexpr int max_nesting = 4;
constexpr int max_security_bits = 512;

template <class F>
concept Reader = std::invocable<F, const Json&>;

/// Reads an optional member, naming its key in any refusal.
template <Reader Read, class Value = std::invoke_result_t<Read, const Json&>>
std::optional<Value> optional_member(const Json& object, const char* key, Read read) {
  if (!object.contains(key)) return std::nullopt;
  try {
    return read(object.at(key));
  } catch (const Refusal& refusal) {
    throw Refusal("{}: {}", key, refusal.what());
  }
}

auto member(const Json& object, const char* key, Reader auto read) {
  if (auto value = optional_member(object, key, read)) return *std::move(value);
  throw Refusal("the key \"{}\" is missing", key);
}

void require_object(const Json& value, std::initializer_list<std::string_view> keys) {
  if (!value.is_object()) throw Refusal("expected an object with keys {}", fmt::join(keys, ", "));
  for (const auto& item : value.items()) {
    if (std::ranges::find(keys, item.key()) == keys.end()) {
      throw Refusal("unknown key \"{}\": the keys are {}", item.key(), fmt::join(keys, ", "));
    }
  }
}

std::string read_text(const Json& value) {
  if (!value.is_string()) throw Refusal("expected a string");
  return value.get<std::string>();
}

Integer read_integer(const Json& value) {
  if (value.is_number_integer()) return parse_integer(value.dump());
  if (value.is_string()) return parse_integer(read_text(value));
  throw Refusal("expected an integer; put one of more than 63 bits in quotes");
}

int read_in_range(const Json& value, int least, int most) {
  const Integer n = read_integer(value);
  if (n < least || n > most) throw Refusal("expected an integer from {} to {}", least, most);
  return n.convert_to<int>();
}

int read_small(const Json& value) {
  return read_in_range(value, -max_small_constant, max_small_constant);
}

unsigned read_security_bits(const Json& value) {
  return static_cast<unsigned>(read_in_range(value, 0, max_security_bits));
}

Family read_family(const Json& value) { return parse_family(read_text(value)); }

/// Reads a list of coefficients; a single one needs no brackets.
template <Reader Read>
auto list_reader(std::size_t length, Read read) {
  return [=](const Json& value) {
    const Json items = value.is_array() ? value : Json::array({value});
    if (items.size() != length) {
      throw Refusal("expected {} coefficient(s), not {}", length, items.size());
    }
    std::vector<std::invoke_result_t<Read, const Json&>> list;
    for (const Json& item : items) list.push_back(read(item));
    return list;
  };
}

auto point_reader(std::size_t degree) {
  return [read = list_reader(degree, read_integer)](const Json& value) {
    require_object(value, {"x", "y"});
    return Coordinates{member(value, "x", read), member(value, "y", read)};
  };
}

auto sswu_reader(std::size_t degree) {
  return [read = list_reader(degree, read_integer)](const Json& value) {
    require_object(value, {"z", "a", "b", "kernel", "divisor"});
    const auto read_kernel = [&](const Json& list) { return list_reader(list.size(), read)(list); };
    return SswuDeclaration{member(value, "z", read), member(value, "a", read),
                           member(value, "b", read), member(value, "kernel", read_kernel),
                           member(value, "divisor", read_small)};
  };
}

/// Whether the word starts with one of `initials` and goes on with those or with `others`.
bool is_spelt_with(std::string_view word, const std::string& initials, const std::string& others) {
  return word.size() <= max_name_length && word.find_first_of(initials) == 0 &&
         word.find_first_not_of(initials + others) == std::string_view::npos;
}

std::string checked_name(std::string_view name) {
  if (!is_spelt_with(name, "abcdefghijklmnopqrstuvwxyz", "0123456789-")) {
    throw Refusal("the name \"{}\" must be a lower-case letter, then at most {} of a-z, 0-9 and -",
                  name, max_name_length - 1);
  }
  if (name == "curves") throw Refusal("the name \"curves\" is taken by the list of curves");
  return std::string(name);
}

std::string read_type(const Json& value) {
  const std::string type = read_text(value);
  if (!is_spelt_with(type, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz0123456789_")) {
    throw Refusal("\"{}\" must be a capital, then at most {} letters, digits and underscores", type,
                  max_name_length - 1);
  }
  for (const char* taken :
       {"Backend", "ByteView", "Coefficient", "Curve", "Curves",     "Element", "Encoding",
        "Error",   "Family",   "FixedBase",   "G1",    "G2",         "Group",   "Gt",
        "Hash",    "InModel",  "MillerValue", "Model", "PreparedG2", "Scalar",  "Threads"}) {
    if (type == taken) throw Refusal("\"{}\" is taken by the library", type);
  }
  return type;
}

/// Stricter than JSON, which would let the last of two equal keys win.
Json parse_json(std::string_view text) {
  std::vector<std::set<std::string>> open_objects;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > max_nesting) throw Refusal("the values are nested too deeply");
    if (event == Json::parse_event_t::object_start) open_objects.emplace_back();
    if (event == Json::parse_event_t::object_end) open_objects.pop_back();
    if (event == Json::parse_event_t::key &&
        !open_objects.back().insert(read_text(parsed)).second) {
      throw Refusal("the key {} appears twice", parsed.dump());
    }
    return true;
  };
  try {
    return Json::parse(text, watch);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw Refusal("not valid JSON: {}", message.substr(message.find(' ') + 1));
  }
}

}  // namespace

Declaration parse_declaration(std::string_view name, std::string_view json) {
  if (json.size() > max_file_bytes) {
    throw Refusal("the declaration is too large: the limit is {} bytes", max_file_bytes);
  }
  const Json root = parse_json(json);
  require_object(root, {"type", "family", "seed", "security_bits", "b", "beta", "s_squared", "xi",
                        "g1", "g2", "g1_sswu", "g2_sswu"});
  const Family family = member(root, "family", read_family);
  const std::size_t e = embedding_degree(family) / 6;
  if (e != 4 && root.contains("s_squared")) throw Refusal("s_squared: only bls24 has an s");
  return {.name = checked_name(name),
          .type = member(root, "type", read_type),
          .family = family,
          .seed = member(root, "seed", read_integer),
          .security_bits = member(root, "security_bits", read_security_bits),
          .b = optional_member(root, "b", read_small),
          .beta = optional_member(root, "beta", read_small),
          .s_squared = optional_member(root, "s_squared", list_reader(2, read_small)),
          .xi = optional_member(root, "xi", list_reader(e, read_small)),
          .g1 = optional_member(root, "g1", point_reader(1)),
          .g2 = optional_member(root, "g2", point_reader(e)),
          .g1_sswu = optional_member(root, "g1_sswu", sswu_reader(1)),
          .g2_sswu = optional_member(root, "g2_sswu", sswu_reader(e))};
}

Declaration read_declaration(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string text(max_file_bytes + 1, '\0');
  stream.read(text.data(), static_cast<std::streamsize>(text.size()));
  if (!stream.is_open() || stream.bad()) throw Refusal("the file cannot be read");
  text.resize(static_cast<std::size_t>(stream.gcount()));
  return parse_declaration(file.stem().string(), text);
}

}  // namespace pairex::reference
