#include "cli/measure/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/curves/built_curves.hpp"
#include "cli/curves/models.hpp"
#include "cli/io/svg.hpp"
#include "groups/method.hpp"

namespace pairex::cli {
namespace {

using bench::Measurement;

constexpr int width = 760;
constexpr int margin = 16;
constexpr int bars_left = 270;
constexpr int longest_bar = 400;
constexpr int line = 18;

/// Each group has a colour from Okabe and Ito's palette, which colour-blind readers can tell apart.
std::string_view colour(const Measurement& measured) {
  if (measured.model == detail::plain_name) return "#bbbbbb";
  if (const auto group = points_in(measured.operation))
    return group == Group::g1 ? "#0072b2" : "#009e73";
  return measured.operation.starts_with("gt_") ? "#e69f00" : "#d55e00";
}

/// Draws the panel of one curve, starting at height `y`, and advances `y` past it.
std::string panel(std::span<const Measurement> measurements, int& y) {
  const std::string& curve = measurements.front().curve;
  const auto longest = std::ranges::max(measurements, {}, &Measurement::time).time;
  y += line * 3 / 2;
  std::string svg = svg_text(margin, y, R"(font-weight="bold")",
                             fmt::format("{} ({} bits)", curve, curve_named(curve).security_bits));
  for (const Measurement& measured : measurements) {
    y += line;
    const double length = longest_bar * (measured.time / longest);
    svg += svg_text(bars_left - 8, y, R"(text-anchor="end")",
                    measured.operation + (measured.model.empty() ? "" : ", " + measured.model));
    svg += fmt::format(R"(<rect x="{}" y="{}" width="{:.1f}" height="{}" fill="{}"/>)"
                       "\n",
                       bars_left, y - line + 6, length, line - 3, colour(measured));
    svg += svg_text(bars_left + length + 6, y, "",
                    fmt::format("{:.1f} \u00b5s", measured.time.count() / 1000));
  }
  return svg;
}

}  // namespace

std::string chart(std::span<const Measurement> measurements, std::string_view title) {
  int y = margin + line / 2;
  std::string body = svg_text(margin, y, R"(font-size="15")", std::string(title));
  while (!measurements.empty()) {
    const auto count = static_cast<std::size_t>(
        std::ranges::count(measurements, measurements.front().curve, &Measurement::curve));
    body += panel(measurements.first(count), y);
    measurements = measurements.subspan(count);
  }
  return svg_file(width, y + margin, body);
}

}  // namespace pairex::cli
