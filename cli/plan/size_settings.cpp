#include "cli/plan/size_settings.hpp"

#include "cli/usage_error.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {
namespace {

std::uint64_t size_value(std::string_view text) {
  const auto value = detail::read_count(text);
  if (!value)
    throw UsageError(
        "--set takes NAME=NUMBER, or a range such as n=1..100, n=10..100:10 or n=16..4096:x2");
  return *value;
}

/// Reads FIRST..LAST, then optionally :STEP or :xFACTOR.
std::vector<std::uint64_t> range_values(std::string_view range) {
  constexpr std::size_t most_values = 1000;
  const std::size_t dots = range.find(".."), colon = range.find(':', dots);
  const std::string_view by = colon == std::string_view::npos ? "1" : range.substr(colon + 1);
  const bool multiplies = by.starts_with('x');
  const std::uint64_t first = size_value(range.substr(0, dots));
  const std::uint64_t last = size_value(range.substr(0, colon).substr(dots + 2));
  const std::uint64_t step = size_value(by.substr(multiplies ? 1 : 0));
  if (first == 0 || first > last || static_cast<double>(last) > detail::most_items)
    throw UsageError("a range of --set rises from at least 1 to at most 1000000000");
  if (step < (multiplies ? 2 : 1))
    throw UsageError("a range of --set has a step of at least 1, or x2");

  std::vector<std::uint64_t> values{first};
  while (step <= (multiplies ? last / values.back() : last - values.back())) {
    if (values.size() == most_values)
      throw UsageError(
          "a range of --set has at most 1000 values: give it a step, as in n=1..4096:x2");
    values.push_back(multiplies ? values.back() * step : values.back() + step);
  }
  return values;
}

}  // namespace

SizeSettings::SizeSettings(const std::vector<std::string>& settings) {
  for (const std::string& setting : settings) {
    const std::size_t sign = setting.find('=');
    const std::string name = setting.substr(0, sign);
    const std::string value = sign == std::string::npos ? "" : setting.substr(sign + 1);
    const bool is_range = value.find("..") != std::string::npos;
    if (!values.empty() && (is_range || name == swept))
      throw UsageError("--set sweeps one size, and only once");
    if (is_range) {
      swept = name;
      values = range_values(value);
    }
    sizes[name] = is_range ? values[0] : size_value(value);
  }
}

}  // namespace pairex::cli
