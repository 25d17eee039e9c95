#include "cli/plan/sweep_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cli/io/svg.hpp"

namespace pairex::cli {
namespace {

struct Layout {
  static constexpr int width = 760, left = 80, right = 600, legend = 620;
  static constexpr int title = 40, panel = 290, plot = 210, line = 16;
};

/// A scale between round numbers that enclose the values.
class Axis {
 public:
  Axis(double lowest, double highest, bool is_logarithmic) : is_logarithmic_(is_logarithmic) {
    if (is_logarithmic) {
      low_ = std::floor(std::log10(lowest));
      high_ = std::max(low_ + 1, std::ceil(std::log10(highest)));
      return;
    }
    const double unit = std::pow(10, std::floor(std::log10(highest / 5)));
    step_ = 10 * unit;
    for (const double factor : {5, 2, 1}) {
      if (highest <= 5 * factor * unit) step_ = factor * unit;
    }
    high_ = std::ceil(highest / step_) * step_;
  }

  /// From 0 to 1.
  [[nodiscard]] double position(double value) const {
    return std::max(0.0, ((is_logarithmic_ ? std::log10(value) : value) - low_) / (high_ - low_));
  }

  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> all;
    for (long i = 0; i <= std::lround((high_ - low_) / step_); ++i) {
      const double at = low_ + static_cast<double>(i) * step_;
      all.push_back(is_logarithmic_ ? std::pow(10, at) : at);
    }
    return all;
  }

 private:
  bool is_logarithmic_;
  double low_ = 0, high_ = 1, step_ = 1;
};

/// Okabe and Ito's colours, which colour-blind readers can tell apart, and then the same in dashes.
std::string stroke(std::size_t curve) {
  constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#e69f00",
                               "#cc79a7", "#56b4e9", "#000000"};
  constexpr std::array dashes{"none", "7 4", "2 3"};
  return fmt::format(
      R"(fill="none" stroke="{}" stroke-width="2" stroke-linecap="round" stroke-dasharray="{}")",
      colours.at(curve % colours.size()), dashes.at(curve / colours.size() % dashes.size()));
}

std::string segment(double x1, double y1, double x2, double y2, std::string_view style) {
  return fmt::format("<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" {}/>\n", x1, y1, x2, y2, style);
}

bool grows_by_factor(const std::vector<Sweep::Point>& points) {
  return points.size() > 2 && points[2].value - points[1].value > points[1].value - points[0].value;
}

double milliseconds(const RankedPlan& ranked, std::size_t algorithm) {
  return ranked.plan.algorithms[algorithm].time / 1e6;
}

Axis time_axis(const Sweep& sweep, std::size_t algorithm) {
  constexpr double shortest = 1e-6;
  double lowest = detail::endless, highest = shortest;
  for (const Sweep::Point& point : sweep.points) {
    for (const RankedPlan& each : point.plans) {
      lowest = std::min(lowest, milliseconds(each, algorithm));
      highest = std::max(highest, milliseconds(each, algorithm));
    }
  }
  return {std::max(lowest, shortest), highest, grows_by_factor(sweep.points)};
}

std::string sweep_panel(const Sweep& sweep, std::size_t algorithm, double top) {
  const double bottom = top + Layout::plot;
  const Axis sizes(static_cast<double>(sweep.points.front().value),
                   static_cast<double>(sweep.points.back().value), grows_by_factor(sweep.points));
  const Axis times = time_axis(sweep, algorithm);
  const auto x = [&](double size) {
    return std::lerp(Layout::left, Layout::right, sizes.position(size));
  };
  const auto y = [&](double time) { return std::lerp(bottom, top, times.position(time)); };

  constexpr std::string_view grid = R"(stroke="#dddddd")", centred = R"(text-anchor="middle")";
  std::string svg =
      svg_text(Layout::left, top - 12, R"(font-weight="bold")",
               sweep.algorithms[algorithm] + ", milliseconds for one run") +
      svg_text((Layout::left + Layout::right) / 2.0, bottom + 36, centred, sweep.size);
  for (const double size : sizes.ticks()) {
    svg += segment(x(size), top, x(size), bottom, grid) +
           svg_text(x(size), bottom + 18, centred, fmt::format("{:g}", size));
  }
  for (const double time : times.ticks()) {
    svg +=
        segment(Layout::left, y(time), Layout::right, y(time), grid) +
        svg_text(Layout::left - 8, y(time) + 4, R"(text-anchor="end")", fmt::format("{:g}", time));
  }
  for (std::size_t i = 0; i < sweep.curves.size(); ++i) {
    std::string points, ring;
    for (const Sweep::Point& point : sweep.points) {
      const RankedPlan* found = point.plan_on(sweep.curves[i]);
      if (found == nullptr) continue;
      const double across = x(static_cast<double>(point.value));
      const double down = y(milliseconds(*found, algorithm));
      // A line through one point does not show, so such a point gets a ring.
      ring = points.empty() ? fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4\" {}/>\n",
                                          across, down, stroke(i))
                            : "";
      points += fmt::format("{:.1f},{:.1f} ", across, down);
    }
    const double row = top + Layout::line * (static_cast<double>(i) + 0.5);
    svg += fmt::format("<polyline points=\"{}\" {}/>\n", points, stroke(i)) + ring +
           segment(Layout::legend, row, Layout::legend + 26, row, stroke(i)) +
           svg_text(Layout::legend + 34, row + 4, "", std::string(sweep.curves[i].name()));
  }
  return svg;
}

}  // namespace

std::string sweep_chart(const Sweep& sweep, const std::string& title) {
  std::string body = svg_text(16, 24, R"(font-size="15")", title);
  int top = Layout::title;
  for (std::size_t i = 0; i < sweep.algorithms.size(); ++i, top += Layout::panel)
    body += sweep_panel(sweep, i, top + 30);
  return svg_file(Layout::width, top, body);
}

}  // namespace pairex::cli
