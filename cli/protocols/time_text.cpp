#include "cli/protocols/time_text.hpp"

#include <fmt/format.h>

#include <optional>
#include <regex>

#include "cli/usage_error.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {
namespace {

/// RFC 3339, where the seconds and the minutes of the zone may be left out. A fraction rounds up.
std::optional<std::chrono::sys_seconds> parse_time(const std::string& text) {
  namespace chrono = std::chrono;
  const std::regex form(
      R"(\s*(\d{4})-(\d\d?)-(\d\d?)[t\s]+(\d\d?):(\d\d?)(?::(\d\d?)(?:\.0*(\d*))?)?)"
      R"(\s*(?:z|([-+]\d\d)(?::?(\d\d))?)\s*)",
      std::regex::icase);
  constexpr std::size_t longest = 200;  // the matcher's stack grows with the text
  std::smatch parts;
  if (text.size() > longest || !std::regex_match(text, parts, form)) return {};
  const auto part = [&](std::size_t i) { return parts[i].matched ? std::stoi(parts[i]) : 0; };

  const auto day = chrono::year(part(1)) / part(2) / part(3);
  const int hour = part(4), minute = part(5), second = part(6);
  const int zone_hours = std::abs(part(8)), zone_minutes = part(9);
  if (!day.ok() || part(1) < 1970 || hour > 23 || minute > 59 || second > 60 || zone_hours > 23 ||
      zone_minutes > 59) {
    return {};
  }
  const chrono::minutes zone((parts.str(8).starts_with('-') ? -1 : 1) *
                             (60 * zone_hours + zone_minutes));
  return chrono::sys_days(day) + chrono::minutes(60 * hour + minute) - zone +
         chrono::seconds(second + (parts.length(7) > 0 ? 1 : 0));
}

}  // namespace

std::chrono::sys_seconds read_time(const std::string& given) {
  if (const auto time = parse_time(given)) return *time;
  throw UsageError(
      "--at takes a real date and time with its zone, such as 2030-01-31T12:00:00Z or "
      "2030-01-31T13:00+01:00, not " +
      detail::quoted(given));
}

/// The `gmtime` of Windows ends in the year 3001.
std::string time_text(std::chrono::sys_seconds time) {
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(day);
  const std::chrono::hh_mm_ss clock(time - day);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()},
                     unsigned{date.month()}, unsigned{date.day()}, clock.hours().count(),
                     clock.minutes().count(), clock.seconds().count());
}

}  // namespace pairex::cli
