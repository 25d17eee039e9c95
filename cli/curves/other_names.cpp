#include "cli/curves/other_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/curves/built_curves.hpp"
#include "cli/usage_error.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {
namespace {

std::string letters_and_digits(std::string_view name) {
  std::string plain = detail::lower_case(name);
  std::erase_if(plain, [](char c) { return c == '-' || c == '_'; });
  return plain;
}

}  // namespace

std::vector<std::string> other_names(std::string_view curve) {
  if (curve == "alt-bn128") return {"bn128", "bn254-snarks"};
  if (curve == "bn254") return {"bn254-nogami"};
  return {};
}

std::string own_curve_name(const std::string& given) {
  if (std::ranges::count(built_curves(), given, &BuiltCurve::name) > 0) return given;
  const std::string wanted = letters_and_digits(given);
  if (wanted == "bn254")
    throw UsageError(fmt::format("two curves have the name {}: {}", given, bn254_note));
  for (const BuiltCurve& curve : built_curves()) {
    std::vector<std::string> names = other_names(curve.name);
    names.push_back(curve.name);
    if (std::ranges::count(names, wanted, letters_and_digits) > 0) return curve.name;
  }
  return given;
}

std::string with_bn254_note(std::string message) {
  if (message.find("element of bn254:") == std::string::npos) return message;
  return message.append(" (").append(bn254_note).append(")");
}

}  // namespace pairex::cli
